#pragma once

#include "oddjobs/jobs/dust_up/house/kinds.hpp"

#include <span>

namespace oddjobs::dust_up {

constexpr std::array<std::string_view, 3> house_names{"glasshouse", "bunkhouse", "penthouse"};

/// A room has a letter for each cell. A lower-case letter is a `KindFacts::letter`, or one of:
///
///     .  bare floor    o  a small thing    T  a small thing on a table    @  a start
///     L  the lift      _  a hatch          C  crates                      S  a spring
///     U  the chute     Y  a snapper        O  a tube
struct RoomPlan {
    std::string_view name;
    std::string_view cells;
    std::array<Kind, 2> small_things{};
};

/// A room on the lower floor, and the one over it. Under no room it is a hall, as tall as both.
struct Wing {
    RoomPlan lower;
    RoomPlan upper;
};

struct HousePlan {
    std::span<const Wing> wings;
    bool is_polished = false; ///< Its lower floor is slippery.
};

/// `index` is into `house_names`.
const HousePlan& plan_of(int index);

} // namespace oddjobs::dust_up
