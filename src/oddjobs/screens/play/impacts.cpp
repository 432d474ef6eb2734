#include "oddjobs/screens/play/impacts.hpp"

namespace oddjobs {

void Impacts::hear(const benday::Game& game, Context& context) {
    constexpr int least_stopping_weight = 4;
    constexpr double stop_seconds = 0.07;
    const Preferences& wanted = *context.profile.preferences;
    for (const benday::Highlight& highlight : game.highlights()) {
        const float weight = static_cast<float>(highlight.weight) / benday::Highlight::heaviest;
        const float strength = std::lerp(highlight.is_blow ? 0.5f : 0.15f, 1.0f, weight);
        const benday::SeatSet people =
            context.seating.people() &
            (benday::only_seat(highlight.seat) |
             benday::only_seat(highlight.victim.value_or(highlight.seat)));
        for (int seat = 0; seat < context.seating.seats(); ++seat) {
            if (const auto device = context.seating.device_in(seat);
                device && people[seat] && wanted.rumble > 0) {
                context.devices.rumble(*device,
                                       strength * static_cast<float>(wanted.rumble) / loudest,
                                       std::lerp(0.06f, 0.3f, weight));
            }
        }
        if (people.any() && highlight.is_blow && highlight.weight >= least_stopping_weight &&
            !wanted.less_motion) {
            stopped_seconds_ = stop_seconds;
        }
    }
}

double Impacts::let_through(double seconds) {
    const double stopped = std::min(seconds, stopped_seconds_);
    stopped_seconds_ -= stopped;
    return seconds - stopped;
}

} // namespace oddjobs
