#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// The pieces that bags ride over, in motion, and the handlers who pull their levers.
class MachinesView {
public:
    /// The state must outlive it.
    explicit MachinesView(const State& state);

    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame, const Easel& easel) const;
    void draw_handlers(const benday::Frame& frame, const Easel& easel) const;

    /// Pushers, which lie over the bags.
    void draw_over_bags(const Easel& easel, float blend) const;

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

    struct Motion {
        Swing arrow;
        Swing bar;
        benday::Pulse number;
        benday::Pulse work; ///< It counts the bags that the piece has worked on.
    };

    void move_gate(int index);
    Motion motion_at(Tile tile) const;
    const Junction* junction_at(Tile tile) const;
    void draw_mat(const benday::Frame& frame, const Easel& easel, const Junction& junction) const;
    void draw_aim(const Easel& easel, Tile teleport, float seconds) const;

    const State& state_;
    ByTile<Motion> motions_;
    std::vector<Tile> swings_;
    int ticks_ = 0;
};

} // namespace oddjobs::bag_drop
