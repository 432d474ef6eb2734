#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/career/run_tuning.hpp"

namespace oddjobs::bin_day {

/// The village's own twists, and the time machine, also wait for the village to be found.
bool has_twist(const RunTuning& tuning, const Career& career, std::string_view twist);
bool has_gear(const RunTuning& tuning, const Career& career, PowerUp gear);

/// The same, for a run. The daily run has every twist, and all gear but the time machine. Nor is
/// that sold for the siege, which fits one anyway.
bool may_deal(const RunTuning& tuning, const Career& career, const Run& run,
              std::string_view twist);
bool may_stock(const RunTuning& tuning, const Career& career, const Run& run, PowerUp gear);

/// Something that play has brought.
struct Unlock {
    enum class Kind { twist, gear };

    Kind kind = Kind::twist;
    std::string_view name;

    bool operator==(const Unlock&) const = default;
};

/// What the later save has that the earlier lacked. It leaves out what the story brings.
std::vector<Unlock> unlocks_between(const RunTuning& tuning, const Save& before, const Save& after);

/// The days still to do for the next twist or piece of gear. Empty once there is none to come.
std::optional<int> days_to_next_unlock(const RunTuning& tuning, const Career& career);

/// Skins are earned in their order, by days done. This is how many the crew has.
int skins_earned(const Save& save);

/// The days still to do for the next skin. Empty once all are earned.
std::optional<int> days_to_next_skin(const Save& save);

} // namespace oddjobs::bin_day
