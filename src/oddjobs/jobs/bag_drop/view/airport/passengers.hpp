#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/figure.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// The owners of the bags. Each queues, checks in, and watches from the window what becomes of the
/// bag. One whose bag goes wrong has something to say about it.
class Passengers {
public:
    /// The state must outlive it.
    explicit Passengers(const State& state);

    void advance(std::span<const Event> events);

    /// They stand on a line, with the desk at `desk` and the window from `left` to `right`.
    struct Floor {
        float y = 0;
        float desk = 0;
        float left = 0;
        float right = 0;
    };

    void draw(const benday::Frame& frame, const Floor& floor) const;

private:
    struct Watcher {
        Hue hue = Hue::red;
        int ticks = 0;
        std::optional<int> ticks_settled; ///< Since the bag boarded or went wrong.
        Mood mood = Mood::calm;
        std::string joke; ///< Its key in the locale.
    };

    void follow_bags();
    void hear(const Event& event);
    std::vector<Hue> queue() const;
    void draw_queue(Canvas& canvas, const Floor& floor) const;
    vec2 draw_watcher(Canvas& canvas, const Floor& floor, int bag, const Watcher& watcher) const;

    const State& state_;
    std::map<int, Watcher> watchers_; ///< By the bag's number.
    int fed_ = 0;
    int ticks_since_fed_ = 1000;
    std::optional<int> next_joke_; ///< The tick picks the first, and the others follow in turn.
    int ticks_ = 0;
};

} // namespace oddjobs::bag_drop
