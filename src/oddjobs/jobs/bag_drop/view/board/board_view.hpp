#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/view/airport/floor_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/belt_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/machines_view.hpp"

namespace oddjobs::bag_drop {

/// The baggage hall in motion: its floor, belts, machines, bags and booths.
class BoardView {
public:
    /// Both must outlive it.
    BoardView(const State& state, const Airport& airport);

    /// `events` are those that the view has not seen before.
    void advance(std::span<const Event> events);
    void draw(const benday::Frame& frame, const Easel& easel) const;

    /// The gates that began to swing by themselves in the last tick.
    const std::vector<Tile>& swings() const;

private:
    /// A bag that is aboard, but still slides out of sight.
    struct Boarder {
        vec2 from{};
        Hue hue = Hue::red;
        int bag = 0;
        int ticks = 0;
    };

    float belt_steps(float blend) const;
    void draw_rider(const Easel& easel, const Bag& bag, float blend) const;
    std::string count_at(Tile flight) const;
    void draw_booths(const benday::Frame& frame, const Easel& easel) const;

    const State& state_;
    const Airport& airport_;
    Clutter clutter_;
    ByTile<Piece> laid_; ///< As the belts were last drawn up.
    BeltArt belts_;
    MachinesView machines_;
    std::vector<Boarder> boarders_;
    ByTile<benday::Pulse> booths_;
    int ticks_ = 0;
    int belt_ticks_ = 0;
    int last_belt_ticks_ = 0;
    bool has_moved_ = false; ///< Whether the last advance came with a tick of play.
    int seen_tick_ = 0;
};

} // namespace oddjobs::bag_drop
