#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/belt_art.hpp"

namespace oddjobs::bag_drop {

/// The board in motion: belts, swinging gates, bags and booths.
class BoardView {
public:
    /// The state must outlive it.
    explicit BoardView(const State& state);

    /// `events` are those that the view has not seen before.
    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame, const Easel& easel) const;

    /// The gates that began to swing by themselves in the last tick.
    const std::vector<Tile>& swings() const;

private:
    /// Goes from one of a gate's ways to the other, and a little past.
    struct Swing {
        int way = 0;
        int ticks = 1000;

        void follow(int now);
        float share(float blend) const;
    };

    struct GateMotion {
        Swing arrow;
        Swing bar;
        benday::Pulse count;
    };

    /// A bag that is aboard, but still slides out of sight.
    struct Boarder {
        vec2 from{};
        Hue hue = Hue::red;
        int ticks = 0;
    };

    void move_gates();
    float belt_steps(float blend) const;
    void draw_trail(const Easel& easel) const;
    void draw_rider(const Easel& easel, const Bag& bag, float blend) const;
    void draw_booths(const benday::Frame& frame, const Easel& easel) const;

    const State& state_;
    BeltArt belts_;
    std::vector<GateMotion> gates_;
    std::vector<Tile> swings_;
    std::vector<Boarder> boarders_;
    std::array<benday::Pulse, hue_count> flights_{};
    benday::Pulse feeder_;
    int ticks_ = 0;
    int belt_ticks_ = 0;
    int last_belt_ticks_ = 0;
    bool has_moved_ = false; ///< Whether the last advance came with a tick of play.
    int seen_tick_ = 0;
};

} // namespace oddjobs::bag_drop
