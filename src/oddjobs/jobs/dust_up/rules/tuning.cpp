#include "oddjobs/jobs/dust_up/rules/tuning.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/tuning.hpp"

#include <cmath>
#include <string>

namespace oddjobs::dust_up {
namespace {

/// Reads metres and seconds as millimetres and ticks.
class WholeReader : public benday::TuningReader {
public:
    using TuningReader::TuningReader;

    int scaled(std::string_view key, float least, float most, float factor) {
        return static_cast<int>(std::lround(number(key, least, most) * factor));
    }

    int time(std::string_view key, float least, float most) {
        return scaled(key, least, most, benday::ticks_per_second);
    }

    int length(std::string_view key, float least, float most) {
        return scaled(key, least, most, 1000);
    }

    int speed(std::string_view key, float least = 2, float most = 12) {
        return scaled(key, least, most, 1000 * benday::seconds_per_tick);
    }
};

Weapon read_weapon(WholeReader& reader, const std::string& name) {
    return {.wind_up_ticks = reader.time(name + ".wind_up", 0.2f, 1),
            .reach = reader.length(name + ".reach", 1, 3),
            .miss_ticks = reader.time(name + ".miss", 0.1f, 1.5f),
            .stun_ticks = reader.time(name + ".stun", 0.2f, 2),
            .push = reader.speed(name + ".push", 0, 15)};
}

} // namespace

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    WholeReader reader(files);
    // A house that has fewer spots gets only as many things as fit.
    constexpr int most_allowed = 28;

    Tuning tuning{.meter_ticks = reader.time("round.meter", 5, 250),
                  .broken_percent = reader.whole("round.broken_percent", 10, 90),
                  .fewest_things = reader.whole("round.fewest_things", 16, most_allowed),
                  .most_things = reader.whole("round.most_things", 16, most_allowed),
                  .stretch_percent = reader.whole("round.last_stretch", 10, 99),
                  .knockout_ticks = reader.time("round.knockout", 1, 30),
                  .speed = reader.speed("alien.speed"),
                  .run_up_ticks = reader.time("alien.run_up", 0.02f, 0.5f),
                  .jump_height = reader.length("alien.jump", 1.5f, 2.5f),
                  .late_jump_ticks = reader.time("alien.late_jump", 0, 0.3f),
                  .early_press_ticks = reader.time("alien.early_press", 0, 0.3f),
                  .reach = reader.length("alien.reach", 0.5f, 3),
                  .wind_up_ticks = reader.time("alien.wind_up", 0.02f, 0.12f),
                  .swing_ticks = reader.time("alien.swing", 0.15f, 1),
                  .dizzy_ticks = reader.time("alien.dizzy", 0, 3),
                  .lift_speed = reader.speed("lift.speed"),
                  .lone_speed_percent = reader.whole("alone.speed", 100, 150),
                  .lone_meter_percent = reader.whole("alone.meter", 50, 300),
                  .swamped_meter_percent = reader.whole("alone.meter_against_three", 50, 500),
                  .weapons = {read_weapon(reader, "broom"), read_weapon(reader, "mallet")},
                  .guard_ticks = reader.time("fight.guard", 0.5f, 10),
                  .roll_ticks = reader.time("fight.roll", 0.1f, 1),
                  .roll_rest_ticks = reader.time("fight.roll_rest", 0.1f, 5),
                  .throw_speed = reader.speed("fight.throw_speed", 6, 20),
                  .throw_stun_ticks = reader.time("fight.throw_stun", 0.1f, 2),
                  .laying_ticks = reader.time("trap.laying", 0.1f, 2),
                  .trap_rest_ticks = reader.time("trap.rest", 2, 60),
                  .trap_stun_ticks = reader.time("trap.stun", 0.1f, 2),
                  .heave_ticks = reader.time("work.heave", 0.2f, 2),
                  .beat_ticks = reader.time("work.beat", 0.4f, 1.5f),
                  .beat_window_ticks = reader.time("work.beat_window", 0.04f, 0.3f),
                  .bolt_rest_ticks = reader.time("work.bolt_rest", 1, 60),
                  .prising_ticks = reader.time("work.prising", 0.2f, 3),
                  .chain_warning_ticks = reader.time("chain.warning", 0.2f, 2),
                  .flood_reach = reader.length("chain.flood", 1, 10),
                  .bag_size = reader.whole("debris.bag", 1, 12),
                  .debris_worth = reader.scaled("debris.worth", 0, 5, 100),
                  .prize_ticks = reader.time("prize.moves", 12, 120),
                  .prize_warning_ticks = reader.time("prize.warning", 0.5f, 6),
                  .claim_ticks = reader.time("prize.claim", 0.2f, 5),
                  .prize_worth = reader.whole("prize.worth", 0, 20),
                  .pet_speed = reader.speed("pet.speed", 0.5f, 4),
                  .boost_ticks = reader.time("boost.lasts", 1, 30),
                  .brewing_ticks = reader.time("boost.brewing", 0.1f, 30),
                  .spilling_ticks = reader.time("boost.spilling", 0.1f, 30),
                  .refill_ticks = reader.time("boost.refill", 0, 120),
                  .parcel_ticks = reader.time("parcel.wait", 1, 600),
                  .whirl_speed = reader.speed("parcel.whirl_speed"),
                  .whirl_ticks = reader.time("parcel.whirl_lasts", 0.5f, 10),
                  .bubbles = reader.whole("parcel.bubbles", 1, 5),
                  .bubble_ticks = reader.time("parcel.bubble_lasts", 1, 60),
                  .calm_ticks = reader.time("twist.calm", 4, 60),
                  .spell_ticks = reader.time("twist.lasts", 2, 60)};
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::dust_up
