#include "oddjobs/screens/play/level.hpp"

#include <utility>

namespace oddjobs {
namespace {

/// The mouse steers from where its seat's character is shown or, where it points, not at all.
class LocalSource : public benday::SeatSource {
public:
    LocalSource(benday::Devices& devices, benday::Seating& seating, int seat,
                const benday::View& view)
        : SeatSource(seating, seat), devices_(devices), seating_(seating), seat_(seat),
          view_(view) {}

    benday::Input input_for(int tick) override {
        const bool is_mouse = seating_.device_in(seat_) == benday::mouse;
        if (is_mouse) {
            devices_.anchor_mouse(view_.rest_zone(seat_));
        }
        benday::Input input = SeatSource::input_for(tick);
        if (is_mouse && view_.takes_pointer()) {
            input.controls = {};
        }
        return input;
    }

private:
    benday::Devices& devices_;
    const benday::Seating& seating_;
    int seat_;
    const benday::View& view_;
};

} // namespace

Level::Level(std::unique_ptr<benday::Game> game, benday::Session::Settings settings)
    : session(std::move(game), std::move(settings)), view(session.game().make_view()) {}

void Level::connect(benday::Devices& devices, benday::Seating& seating) {
    for (int seat = 0; seat < session.game().options().seats; ++seat) {
        session.set_source(seat, std::make_unique<LocalSource>(devices, seating, seat, *view));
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
