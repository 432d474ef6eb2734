#include "oddjobs/jobs/bin_day/level/tuning.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/tuning.hpp"

#include <fmt/core.h>

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::TuningReader;

int ticks(TuningReader& reader, std::string_view key, float least_seconds = 0.05f) {
    constexpr float most_seconds = 120;
    return reader.ticks(key, least_seconds, most_seconds);
}

int route_length(TuningReader& reader, std::string_view key) {
    return reader.whole(key, 100, 500) * 100 / static_cast<int>(tile_size);
}

Tuning::Crew read_crew(TuningReader& reader) {
    return {.run_speed = reader.number("crew.run_speed", 1, 20),
            .carry_speed = reader.number("crew.carry_speed", 1, 20),
            .skip_speed = reader.number("crew.skip_speed", 1, 20),
            .acceleration = reader.number("crew.acceleration", 5, 500),
            .dash_speed = reader.number("crew.dash_speed", 1, 22),
            .dash_ticks = ticks(reader, "crew.dash_seconds"),
            .dash_rest_ticks = ticks(reader, "crew.dash_rest_seconds"),
            .health = reader.whole("crew.health", 1, 5),
            .heal_ticks = ticks(reader, "crew.heal_seconds"),
            .knocked_out_ticks = ticks(reader, "crew.knocked_out_seconds"),
            .stray_ticks = ticks(reader, "crew.stray_seconds")};
}

Tuning::Pay read_pay(TuningReader& reader) {
    constexpr int most = 10'000;
    Tuning::Pay pay{.long_throw = reader.whole("pay.long_throw", 0, most),
                    .pass = reader.whole("pay.pass", 0, most),
                    .sorted = reader.whole("pay.sorted", 0, most),
                    .defused = reader.whole("pay.defused", 0, most),
                    .prize = reader.whole("pay.prize", 0, most),
                    .fielded = reader.whole("pay.fielded", 0, most),
                    .incentive = reader.whole("pay.incentive", 0, most),
                    .second_under_par = reader.whole("pay.second_under_par", 0, most)};
    for (const Work work : all_work) {
        pay.work[work] = reader.whole(fmt::format("pay.{}", name_of(work)), 0, most);
    }
    return pay;
}

Tuning::PowerUps read_power_ups(TuningReader& reader) {
    return {.hopper_reach = reader.number("wide_hopper.reach", 0, 6),
            .hopper_range = reader.number("wide_hopper.range", 0, 15),
            .grabber = {.reach = reader.number("grabber_arm.reach", 4, 20),
                        .rest_ticks = ticks(reader, "grabber_arm.rest_seconds")},
            .cannon = {.reach = reader.number("water_cannon.reach", 4, 20),
                       .rest_ticks = ticks(reader, "water_cannon.rest_seconds")},
            .anchor_halt_ticks = ticks(reader, "anchor.halt_seconds", 0),
            .anchor_rest_ticks = ticks(reader, "anchor.rest_seconds", 0),
            .klaxon_reach = reader.number("klaxon.reach", 4, 30),
            .piggy_bank_percent = reader.whole("piggy_bank.percent", 0, 200),
            .skates_percent = reader.whole("skates.percent", 0, 30),
            .gloves_range = reader.number("spring_gloves.range", 0, 15),
            .gloves_reach = reader.number("spring_gloves.reach", 0, 12),
            .hose_pours = reader.whole("hose_pack.pours", 1, 6),
            .mallet_reach = reader.number("mallet.reach", 0, 4),
            .helmet_health = reader.whole("helmet.health", 0, 2)};
}

Tuning::TimeMachine read_time_machine(TuningReader& reader) {
    return {.uses = reader.whole("time_machine.uses", 1, 9),
            .back_ticks = reader.ticks("time_machine.back_seconds", 1, 20),
            .play_ticks = ticks(reader, "time_machine.play_seconds"),
            .recharge_ticks = ticks(reader, "time_machine.recharge_seconds")};
}

Tuning::Storm read_storm(TuningReader& reader) {
    Tuning::Storm storm{.need_percent = reader.whole("storm.need_percent", 100, 500),
                        .recharge_ticks = ticks(reader, "storm.recharge_seconds"),
                        .patience_ticks = ticks(reader, "storm.patience_seconds"),
                        .runaway_ticks = ticks(reader, "storm.runaway_seconds")};
    for (const Work work : {Work::bin, Work::fire, Work::pest}) {
        storm.work[work] = reader.whole(fmt::format("storm.{}s", name_of(work)), 1, 300);
    }
    return storm;
}

void read_pieces(TuningReader& reader, Tuning& tuning) {
    tuning.accidents = {.tumble_ticks = ticks(reader, "accidents.tumble_seconds"),
                        .immunity_ticks = ticks(reader, "accidents.immunity_seconds"),
                        .puddle_ticks = ticks(reader, "accidents.puddle_seconds"),
                        .carry_ticks = ticks(reader, "accidents.carry_seconds")};
    tuning.hopper = {.bins = reader.whole("hopper.bins", 1, 100),
                     .bins_per_seat = reader.whole("hopper.bins_per_seat", 0, 25),
                     .crush_ticks = ticks(reader, "hopper.crush_seconds")};
    tuning.ticking = {.bins = reader.whole("ticking.bins", 0, 20),
                      .fuse_ticks = ticks(reader, "ticking.fuse_seconds"),
                      .hold_ticks = ticks(reader, "ticking.hold_seconds"),
                      .catches = reader.whole("ticking.catches", 1, 9),
                      .blast_radius = reader.number("ticking.blast_radius", 1, 10)};
    tuning.streak = {.bins_per_step = reader.whole("streak.bins_per_step", 1, 100),
                     .most_times = reader.whole("streak.most_times", 1, 9)};
    tuning.sorting_percent = reader.whole("sorting.percent", 0, 100);
}

Tuning::Twists read_twists(TuningReader& reader) {
    return {.car_speed = reader.number("twists.car_speed", 2, 20),
            .car_gap_ticks = ticks(reader, "twists.car_gap_seconds", 1),
            .train_gap_ticks = ticks(reader, "twists.train_gap_seconds", 4),
            .manholes_per_street = reader.whole("twists.manholes_per_street", 0, 6),
            .ice_grip = reader.number("twists.ice_grip", 0.1f, 1),
            .gust_speed = reader.number("twists.gust_speed", 0, 15),
            .torch_reach = reader.number("twists.torch_reach", 2, 20),
            .stowaway_percent = reader.whole("twists.stowaway_percent", 0, 100),
            .gull_away_ticks = ticks(reader, "twists.gull_away_seconds", 1),
            .winch_turns = reader.whole("twists.winch_turns", 1, 50),
            .mud_pace = reader.number("twists.mud_pace", 0, 1),
            .flock_sheep = reader.whole("twists.flock_sheep", 1, 20)};
}

Tuning::Finales read_finales(TuningReader& reader) {
    const auto need = [&](std::string_view key) {
        return Tuning::Need{.base = reader.whole(fmt::format("{}.base", key), 1, 99),
                            .per_seat = reader.whole(fmt::format("{}.per_seat", key), 0, 99)};
    };
    return {.guards = need("king.guards"),
            .returns = need("king.returns"),
            .stuffing = need("king.stuffing"),
            .rams = need("siege.rams"),
            .blazes = need("siege.fires"),
            .charge = need("siege.charge"),
            .siege_ticks = reader.ticks("siege.seconds", 30, 500)};
}

Tuning::Difficulty read_difficulty(TuningReader& reader, int difficulty) {
    const std::string table = fmt::format("difficulty.{}.", difficulty);
    Tuning::Difficulty read{.need_percent = reader.whole(table + "need_percent", 55, 100),
                            .slack = reader.number(table + "slack", 1, 3)};
    for (const Work work : all_work) {
        const float count = reader.number(fmt::format("{}{}s", table, name_of(work)), 0, 40);
        read.hundredths_per_seat[work] = static_cast<int>(std::lround(count * 100));
    }
    return read;
}

} // namespace

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    TuningReader reader(files);
    Tuning tuning;
    tuning.truck = {.speed = reader.number("truck.speed", 1, 8),
                    .acceleration = reader.number("truck.acceleration", 0.5f, 50),
                    .halt_ticks = ticks(reader, "truck.halt_seconds"),
                    .brake_rest_ticks = ticks(reader, "truck.brake_rest_seconds"),
                    .doubt_ticks = ticks(reader, "truck.doubt_seconds", 0)};
    tuning.crew = read_crew(reader);
    tuning.throwing = {.range = reader.number("throwing.range", 4, 30),
                       .long_from = reader.number("throwing.long_from", 1, 30),
                       .speed = reader.number("throwing.speed", 4, 22)};
    tuning.fires = {.break_out_distance = reader.number("fires.break_out_distance", 10, 60),
                    .grow_ticks = ticks(reader, "fires.grow_seconds"),
                    .spread_ticks = ticks(reader, "fires.spread_seconds", 1)};
    tuning.raccoons = {.appear_distance = reader.number("raccoons.appear_distance", 10, 60),
                       .speed = reader.number("raccoons.speed", 1, 15),
                       .health = reader.whole("raccoons.health", 1, 5),
                       .wind_up_ticks = ticks(reader, "raccoons.wind_up_seconds")};
    read_pieces(reader, tuning);
    tuning.twists = read_twists(reader);
    tuning.finales = read_finales(reader);
    tuning.endless = {.start_ticks = ticks(reader, "endless.start_seconds", 10),
                      .refund_percent = reader.whole("endless.refund_percent", 10, 500),
                      .percent_lost_per_shift =
                          reader.whole("endless.percent_lost_per_shift", 0, 50)};
    tuning.scramble = {.seconds = reader.whole("scramble.seconds", 10, 120),
                       .bins_per_tile = reader.whole("scramble.bins_per_tile", 1, 12),
                       .coin = reader.whole("scramble.coin", 1, 100),
                       .coins_spilt = reader.whole("scramble.coins_spilt", 0, 7),
                       .wages = reader.whole("scramble.wages", 1, 9999)};
    tuning.pay = read_pay(reader);
    tuning.gear = read_power_ups(reader);
    tuning.driving = {.speed = reader.number("cab_key.speed", 1, 10),
                      .acceleration = reader.number("cab_key.acceleration", 0.5f, 50),
                      .turn_rate = reader.number("cab_key.turn_rate", 1, 6)};
    tuning.time_machine = read_time_machine(reader);
    tuning.storm = read_storm(reader);
    for (const Work work : all_work) {
        tuning.allowance_ticks[work] = ticks(reader, fmt::format("allowance.{}", name_of(work)), 0);
    }
    tuning.route = {.shortest = route_length(reader, "route.shortest_metres"),
                    .longest_direct = route_length(reader, "route.longest_direct_metres"),
                    .longest = route_length(reader, "route.longest_metres"),
                    .side_street_percent = reader.whole("route.side_street_percent", 0, 60)};
    for (int difficulty = 1; difficulty <= benday::hardest_difficulty; ++difficulty) {
        tuning.difficulties[difficulty - 1] = read_difficulty(reader, difficulty);
    }
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::bin_day
