#pragma once

#include "benday/core/fields.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

namespace oddjobs::dust_up {

/// Those up to the laundry are small enough for a table. A house has one of each of the last two.
enum class Kind {
    plant,
    fish_tank,
    television,
    vase,
    dishes,
    laundry,
    sofa,
    shelves,
    fridge,
    bed,
    lamp,
    clock,
    coffee_machine,
    treat_bag
};

constexpr std::array<std::string_view, 14> kind_names{
    "plant",   "fish_tank", "television", "vase", "dishes", "laundry",        "sofa",
    "shelves", "fridge",    "bed",        "lamp", "clock",  "coffee_machine", "treat_bag"};

constexpr int full_health = 3;

/// Something to wreck and to clean up.
struct Thing {
    /// The presses that a side needs, at one point each, to finish it.
    int points_left_for(Side side) const;

    /// Gives or takes points. It changes owner only at no health or at full health.
    void work(Side side, int points);

    Kind kind = Kind::plant;
    ivec2 at{};
    int health = full_health;
    Side owner = Side::tidy; ///< Whose meter it feeds.
    int bubble_ticks = 0;    ///< While they last, nobody can touch it.

    BENDAY_FIELDS(kind, at, health, owner, bubble_ticks);
};

/// Picks spots and what stands in them, and breaks some. The coffee machine starts broken and the
/// treat bag whole, so that each side must earn its boost. `count` is at most the house's spots.
std::vector<Thing> furnish(const House& house, benday::Random random, int count, int broken);

} // namespace oddjobs::dust_up
