#include "oddjobs/screens/play/level.hpp"

#include "oddjobs/screens/context.hpp"

#include <utility>

namespace oddjobs {
namespace {

/// The mouse steers from where its seat's character is shown or, where it points, not at all. For a
/// player who asks for it, a held button taps wherever the game wants tapping.
class LocalSource : public benday::SeatSource {
public:
    LocalSource(Context& context, int seat, const benday::View& view)
        : SeatSource(context.seating, seat), context_(context), seat_(seat), view_(view) {}

    benday::Input input_for(int tick) override {
        const bool is_mouse = context_.seating.device_in(seat_) == benday::mouse;
        if (is_mouse) {
            context_.devices.anchor_mouse(view_.rest_zone(seat_));
        }
        benday::Input input = SeatSource::input_for(tick);
        if (is_mouse && view_.takes_pointer()) {
            input.controls = {};
        }
        if (context_.profile.save->crew.at(seat_).assists.holds) {
            tap_held_buttons(input.controls.buttons);
        }
        return input;
    }

private:
    void tap_held_buttons(benday::Buttons& buttons) {
        constexpr int between_taps = 10;
        const benday::Buttons tapped = view_.tapped_buttons(seat_);
        for (std::size_t index = 0; index < held_ticks_.size(); ++index) {
            const auto button = static_cast<benday::Button>(index);
            int& ticks = held_ticks_.at(index);
            ticks = buttons.has(button) ? ticks + 1 : 0;
            if (ticks >= between_taps && tapped.has(button)) {
                buttons.remove(button);
                ticks = 0;
            }
        }
    }

    Context& context_;
    int seat_;
    const benday::View& view_;
    std::array<int, benday::button_names.size()> held_ticks_{};
};

/// A mouse that points and has no seat of its own works for the first person who has.
std::optional<int> pointing_seat(const benday::Seating& seating) {
    std::optional<int> seat = seating.seat_of(benday::mouse);
    for (int each = 0; each < seating.seats() && !seat; ++each) {
        if (seating.device_in(each)) {
            seat = each;
        }
    }
    return seat;
}

} // namespace

Level::Level(std::unique_ptr<benday::Game> game, benday::Session::Settings settings)
    : session(std::move(game), std::move(settings)), view(session.game().make_view()) {}

void Level::connect(Context& context) {
    for (int seat = 0; seat < session.game().options().seats; ++seat) {
        session.set_source(seat, std::make_unique<LocalSource>(context, seat, *view));
    }
}

void Level::point(const benday::Signals& signals, const benday::Seating& seating) {
    if (!view->takes_pointer()) {
        return;
    }
    const std::optional<int> seat = pointing_seat(seating);
    for (const benday::PointerEvent& event : signals.pointer_events) {
        for (benday::Command& command : view->point(event)) {
            if (seat) {
                session.send(*seat, std::move(command));
            }
        }
    }
}

LevelTask load_level(const benday::Job& job, const benday::Options& options,
                     const benday::Session::Settings& settings, const MakeGame& make_game) {
    return benday::task_queue().run([&job, options, settings, make_game] {
        return std::make_unique<Level>(make_game ? make_game(job, options) : job.make(options),
                                       settings);
    });
}

} // namespace oddjobs
