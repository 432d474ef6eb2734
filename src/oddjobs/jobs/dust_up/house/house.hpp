#pragma once

#include "benday/geometry/ring.hpp"
#include "benday/geometry/vectors.hpp"

#include <array>
#include <string_view>

namespace oddjobs::dust_up {

// Lengths are in whole millimetres. A point's x is its place on the ring, and its y the height
// above the lower floor.

using benday::ivec2;

constexpr int cell_width = 2000;
constexpr int upper_floor = 2800;
constexpr int ceiling = 2550; ///< The upper floor's underside.
constexpr int roof = 5800;

constexpr std::array<std::string_view, 3> house_names{"glasshouse", "bunkhouse", "penthouse"};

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

/// All that never moves in a ring-shaped house.
struct House {
    static constexpr bool is_constant = true;

    /// `index` is into `house_names`.
    explicit House(int index);

    /// Whether the upper floor would carry someone there.
    bool has_deck(int x) const;

    /// Moves the whole house round the ring.
    void turn(int distance);

    int style = 0;
    benday::Ring ring;
    int anchor = 0; ///< The middle of its first cell.
    std::vector<Ledge> ledges;
    std::vector<int> hatches; ///< Each is a cell wide, over crates or a spring.
    std::vector<int> shafts;
    std::vector<ivec2> spots;     ///< Where a thing may stand.
    std::vector<ivec2> clearings; ///< Where a parcel may land.
    std::vector<ivec2> starts;    ///< One for each side.
};

} // namespace oddjobs::dust_up
