#pragma once

#include "benday/geometry/ring.hpp"
#include "benday/geometry/vectors.hpp"
#include "oddjobs/jobs/dust_up/house/plans.hpp"

#include <optional>

namespace oddjobs::dust_up {

// Lengths are in whole millimetres. A point's x is its place on the ring, and its y the height
// above the lower floor.

using benday::ivec2;

constexpr int cell_width = 2000;
constexpr int upper_floor = 2800;
constexpr int ceiling = 2550; ///< The upper floor's underside.
constexpr int roof = 5500;

/// The height of the floor that a point belongs to.
int floor_of(ivec2 point);

/// Furniture to stand on. A jump passes up through it.
struct Ledge {
    enum class Kind { table, crates, spring };

    Kind kind = Kind::table;
    ivec2 foot{};

    int top() const;
    int half_width() const;
};

struct Room {
    std::string_view name;
    ivec2 middle{}; ///< Of its floor.
    int half_width = 0;
    bool is_hall = false;
};

/// Where a thing may stand.
struct Spot {
    ivec2 at{};
    std::optional<Kind> fixture; ///< What the plan puts there. If none, it is a small thing.
    std::array<Kind, 2> small_things{};
};

/// What is overhead in one cell. A hatch is a cell wide, so it can be leapt.
enum class Overhead { deck, hatch, hall };

/// All that never moves in a ring-shaped house.
struct House {
    static constexpr bool is_constant = true;

    /// `index` is into `house_names`.
    explicit House(int index);

    /// Counts from the anchor's.
    int cell_at(int x) const;
    int middle_of(int cell) const;

    /// Whether the upper floor would carry someone there.
    bool has_deck(int x) const;

    /// The point of a floor on which something that is let go there comes to rest.
    ivec2 ground_under(ivec2 point) const;

    /// An index into `rooms`.
    int room_at(ivec2 point) const;

    /// Whether two points are on one floor, and no farther apart than that.
    bool are_within(ivec2 one, ivec2 other, int distance) const;

    /// Moves the whole house round the ring.
    void turn(int distance);

    int style = 0;
    bool is_polished = false;
    benday::Ring ring;
    int anchor = 0;                 ///< The middle of its first cell.
    std::vector<Overhead> overhead; ///< For each cell.
    std::vector<Room> rooms;
    std::vector<Ledge> ledges;
    std::vector<int> shafts;
    std::vector<Spot> spots;
    std::vector<ivec2> clearings; ///< Where a toy, a parcel or the prize may land.
    std::vector<ivec2> starts;    ///< One for each side.
    std::vector<ivec2> snappers;
    std::vector<ivec2> tubes; ///< None, or two that lead to each other.
    ivec2 chute{};
};

} // namespace oddjobs::dust_up
