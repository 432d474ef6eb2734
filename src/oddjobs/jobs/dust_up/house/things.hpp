#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"
#include "oddjobs/jobs/dust_up/house/terms.hpp"

namespace oddjobs::dust_up {

constexpr int full_health = 3;

/// Something to wreck and to clean up.
struct Thing {
    const KindFacts& facts() const {
        return facts_of(kind);
    }

    /// The points that a side needs to finish it.
    int points_left_for(Side side) const;

    /// Gives or takes points. It changes owner only at no health or at full health.
    void work(Side side, int points);

    Kind kind = Kind::plant;
    ivec2 at{};
    int health = full_health;
    Side owner = Side::tidy; ///< Whose meter it feeds.
    int bubble_ticks = 0;    ///< While they last, nobody can touch it.
    bool is_bolted = false;  ///< Nothing harms it until the bolt is prised out.

    BENDAY_FIELDS(kind, at, health, owner, bubble_ticks, is_bolted);
};

/// Fills up to `count` spots, the plan's fixtures first, adds the pet, and breaks things until that
/// percentage of their worth is broken. The coffee machine starts broken and the treat bag whole,
/// so that each side must earn its boost.
std::vector<Thing> furnish(const House& house, const Terms& terms, benday::Random random, int count,
                           int broken_percent);

} // namespace oddjobs::dust_up
