#include "oddjobs/jobs/bin_day/career/unlocks.hpp"

#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/jobs/bin_day/bin_day.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

constexpr std::array<int, art::skin_names.size()> days_for_skins{0, 0, 0, 2, 4, 7, 11, 16};

} // namespace

bool has_twist(const RunTuning& tuning, const Career& career, std::string_view twist) {
    return career.days_done >= tuning.days_for_twist.at(twist) &&
           (career.has_village || is_at_home_in(twist, "town"));
}

bool has_gear(const RunTuning& tuning, const Career& career, PowerUp gear) {
    return career.days_done >= tuning.days_for_gear.at(gear) &&
           (career.has_village || gear != PowerUp::time_machine);
}

bool may_deal(const RunTuning& tuning, const Career& career, const Run& run,
              std::string_view twist) {
    return run.kind == RunKind::daily || has_twist(tuning, career, twist);
}

bool may_stock(const RunTuning& tuning, const Career& career, const Run& run, PowerUp gear) {
    const bool is_daily = run.kind == RunKind::daily;
    if (gear == PowerUp::time_machine && (is_daily || run.mode() == siege_mode)) {
        return false;
    }
    return is_daily || has_gear(tuning, career, gear);
}

std::vector<Unlock> unlocks_between(const RunTuning& tuning, const Save& before,
                                    const Save& after) {
    const auto& now = after.section<Career>();
    Career then = now;
    then.days_done = before.section<Career>().days_done;

    std::vector<Unlock> unlocks;
    for (const std::string_view twist : facts().twists) {
        if (has_twist(tuning, now, twist) && !has_twist(tuning, then, twist)) {
            unlocks.push_back({Unlock::Kind::twist, twist});
        }
    }
    for (const PowerUpFacts& gear : power_ups) {
        if (has_gear(tuning, now, gear.which) && !has_gear(tuning, then, gear.which)) {
            unlocks.push_back({Unlock::Kind::gear, gear.name});
        }
    }
    return unlocks;
}

std::optional<int> days_to_next_unlock(const RunTuning& tuning, const Career& career) {
    std::optional<int> fewest;
    const auto look_through = [&](const auto& days_for) {
        for (const auto& [unlock, days] : days_for) {
            if (const int left = days - career.days_done; left > 0) {
                fewest = std::min(left, fewest.value_or(left));
            }
        }
    };
    look_through(tuning.days_for_twist);
    look_through(tuning.days_for_gear);
    return fewest;
}

int skins_earned(const Save& save) {
    return static_cast<int>(
        std::ranges::upper_bound(days_for_skins, save.section<Career>().days_done) -
        days_for_skins.begin());
}

std::optional<int> days_to_next_skin(const Save& save) {
    const int earned = skins_earned(save);
    if (earned == std::ssize(days_for_skins)) {
        return std::nullopt;
    }
    return days_for_skins.at(earned) - save.section<Career>().days_done;
}

} // namespace oddjobs::bin_day
