#include "oddjobs/jobs/bin_day/level/incentives.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

int need_for(Aim aim, const WorkCount& supply, int need_percent) {
    const std::optional<Work> work = work_for(aim);
    if (!work) {
        return 0;
    }
    // Tricks are asked of only some of the bins.
    int bins_per_trick = 1;
    if (aim == Aim::long_throws || aim == Aim::streak) {
        bins_per_trick = 2;
    } else if (aim == Aim::passes) {
        bins_per_trick = 8;
    }
    const int rounded = (supply[*work] * need_percent / bins_per_trick + 50) / 100;
    return std::max(rounded, 1);
}

} // namespace

std::string_view name_of(Aim aim) {
    constexpr std::array<std::string_view, aim_count> names{
        "bins", "skips",         "fires",   "pests",  "sofas",   "long_throws", "passes", "streak",
        "par",  "no_knock_outs", "catches", "guards", "returns", "stuffing",    "rams",   "charge"};
    return names[static_cast<std::size_t>(aim)];
}

bool is_restraint(Aim aim) {
    return aim == Aim::par || aim == Aim::no_knock_outs;
}

std::optional<Work> work_for(Aim aim) {
    switch (aim) {
    case Aim::bins:
    case Aim::long_throws:
    case Aim::passes:
    case Aim::streak:
        return Work::bin;
    case Aim::sofas:
        return Work::sofa;
    case Aim::skips:
        return Work::skip;
    case Aim::fires:
        return Work::fire;
    case Aim::pests:
        return Work::pest;
    default:
        return std::nullopt;
    }
}

std::optional<Incentives> draw_incentives(benday::Random& random, const WorkCount& supply,
                                          int seats, int need_percent) {
    const bool is_safe = supply[Work::fire] + supply[Work::pest] == 0;
    const Aim restraint = random.percent(55) || is_safe ? Aim::par : Aim::no_knock_outs;
    std::vector aims{Aim::fires, Aim::pests,  Aim::long_throws, Aim::skips,
                     Aim::sofas, Aim::streak, restraint};
    if (seats > 1) {
        aims.push_back(Aim::passes);
    }
    random.shuffle(aims);

    // It is bin day, so most levels ask for bins, and all that have nothing else.
    if (random.percent(85) || is_safe) {
        aims.insert(aims.begin(), Aim::bins);
    }
    std::erase_if(aims, [&](Aim aim) {
        const std::optional<Work> work = work_for(aim);
        return work && supply[*work] == 0;
    });

    // Where there is other work, at most two aims are about bins.
    int about_bins = 0;
    const bool has_other_work = std::ranges::any_of(
        aims, [](Aim aim) { return work_for(aim).value_or(Work::bin) != Work::bin; });
    std::erase_if(aims, [&](Aim aim) {
        return has_other_work && work_for(aim) == Work::bin && ++about_bins > 2;
    });
    Incentives incentives;
    if (aims.size() < incentives.size()) {
        return std::nullopt;
    }
    aims.resize(incentives.size());
    std::ranges::sort(aims);
    for (std::size_t index = 0; index < incentives.size(); ++index) {
        incentives[index] = {aims[index], need_for(aims[index], supply, need_percent)};
    }
    return incentives;
}

WorkCount demand_of(const Incentives& incentives) {
    WorkCount demand;
    for (const Incentive& incentive : incentives) {
        if (const std::optional<Work> work = work_for(incentive.aim)) {
            demand[*work] = std::max(demand[*work], incentive.need);
        }
    }
    return demand;
}

} // namespace oddjobs::bin_day
