#include "oddjobs/jobs/dust_up/rules/tuning.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/tuning.hpp"

#include <cmath>

namespace oddjobs::dust_up {

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    benday::TuningReader reader(files);
    const auto scaled = [&](std::string_view key, float least, float most, float factor) {
        return static_cast<int>(std::lround(reader.number(key, least, most) * factor));
    };
    const auto ticks = [&](std::string_view key, float least, float most) {
        return scaled(key, least, most, benday::ticks_per_second);
    };
    const auto length = [&](std::string_view key, float least, float most) {
        return scaled(key, least, most, 1000);
    };
    const auto speed = [&](std::string_view key) {
        return scaled(key, 2, 12, 1000 * benday::seconds_per_tick);
    };
    // A house that has fewer spots gets only as many things as fit.
    constexpr int most_allowed = 28;

    Tuning tuning{.meter_ticks = ticks("round.meter", 5, 250),
                  .broken_percent = reader.whole("round.broken_percent", 10, 90),
                  .fewest_things = reader.whole("round.fewest_things", 16, most_allowed),
                  .most_things = reader.whole("round.most_things", 16, most_allowed),
                  .speed = speed("alien.speed"),
                  .run_up_ticks = ticks("alien.run_up", 0.02f, 0.5f),
                  .jump_height = length("alien.jump", 1.5f, 2.5f),
                  .late_jump_ticks = ticks("alien.late_jump", 0, 0.3f),
                  .early_press_ticks = ticks("alien.early_press", 0, 0.3f),
                  .reach = length("alien.reach", 0.5f, 3),
                  .wind_up_ticks = ticks("alien.wind_up", 0.02f, 0.12f),
                  .swing_ticks = ticks("alien.swing", 0.15f, 1),
                  .dizzy_ticks = ticks("alien.dizzy", 0, 3),
                  .lift_speed = speed("lift.speed"),
                  .boost_ticks = ticks("boost.lasts", 1, 30),
                  .brewing_ticks = ticks("boost.brewing", 0.1f, 30),
                  .spilling_ticks = ticks("boost.spilling", 0.1f, 30),
                  .refill_ticks = ticks("boost.refill", 0, 120),
                  .parcel_ticks = ticks("parcel.wait", 1, 600),
                  .whirl_speed = speed("parcel.whirl_speed"),
                  .whirl_ticks = ticks("parcel.whirl_lasts", 0.5f, 10),
                  .bubbles = reader.whole("parcel.bubbles", 1, 5),
                  .bubble_ticks = ticks("parcel.bubble_lasts", 1, 60)};
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::dust_up
