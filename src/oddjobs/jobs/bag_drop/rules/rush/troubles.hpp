#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bag_drop/rules/hall.hpp"

namespace oddjobs::bag_drop {

/// Something that holds up a carousel until it is hammered.
struct Snag {
    Tile tile{};
    std::optional<int> bag; ///< The one that is jammed. With none, the belt has broken down.
    int warning_ticks = 0;  ///< For which a belt only sparks. It can be mended then too.
    int hits_left = 0;
    int ticks = 0;

    BENDAY_FIELDS(tile, bag, warning_ticks, hits_left, ticks);
};

/// Two flights that are about to swap gates.
struct GateChange {
    Tile one{};
    Tile other{};
    int ticks_left = 0;

    BENDAY_FIELDS(one, other, ticks_left);
};

/// The jams, breakdowns and gate changes of a carousel.
class Troubles {
public:
    /// A snag takes so many hits to clear.
    Troubles(benday::Random random, int hits);

    void jam(Hall& hall, const Bag& bag, Events& events);
    void break_belt(const Board& board, int side, Events& events);

    /// It does nothing while that side has one under way.
    void announce_change(const Board& board, int side, Events& events);

    /// Hits the snag on a tile. Returns whether that has cleared it.
    bool hammer(Hall& hall, Tile tile, Events& events);

    /// Call it after the hall's step.
    void step(Hall& hall, Layout& layout, Events& events);

    /// The tiles whose belts stand still.
    TileSet stalled(const Board& board) const;

    const std::vector<Snag>& snags() const;
    const std::vector<GateChange>& changes() const;

    BENDAY_FIELDS(random_, hits_, snags_, changes_, last_snag_at_);

private:
    void look_for_wedged_bag(Hall& hall, Events& events);

    benday::Random random_;
    int hits_;
    std::vector<Snag> snags_; ///< Oldest first.
    std::vector<GateChange> changes_;
    int last_snag_at_ = 0; ///< When there last was one, by the hall's clock.
};

} // namespace oddjobs::bag_drop
