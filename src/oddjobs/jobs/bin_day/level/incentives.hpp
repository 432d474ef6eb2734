#pragma once

#include "benday/core/random.hpp"
#include "oddjobs/jobs/bin_day/level/work.hpp"

#include <optional>

namespace oddjobs::bin_day {

enum class Aim {
    bins,
    skips,
    fires,
    pests,
    sofas,
    long_throws,
    passes,
    streak,
    par,
    no_knock_outs,
    // The rest are counted by the twist or the finale that asks for them.
    catches,
    guards,
    returns,
    stuffing,
    rams,
    charge
};

constexpr int aim_count = static_cast<int>(Aim::charge) + 1;

/// Whether an aim is met by doing nothing wrong, as par and staying upright are.
bool is_restraint(Aim aim);

/// As reports, locales and icons spell it.
std::string_view name_of(Aim aim);

/// The work that an aim is met with. Restraints and the variants' own aims need none.
std::optional<Work> work_for(Aim aim);

struct Incentive {
    Aim aim = Aim::bins;
    int need = 0; ///< At least so many; for par and knock-outs, at most so many seconds or times.
};

using Incentives = std::array<Incentive, 3>;

/// Three different aims with needs that `supply` can meet. The first is always for work, and at
/// most one needs none. Par's need is left at 0 until the route is known. Empty if there is too
/// little work for three.
std::optional<Incentives> draw_incentives(benday::Random& random, const WorkCount& supply,
                                          int seats, int need_percent);

/// The least work with which all three can be met.
WorkCount demand_of(const Incentives& incentives);

} // namespace oddjobs::bin_day
