#include "oddjobs/jobs/sundae_drive/trade/tuning.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/tuning.hpp"

#include <fmt/core.h>

namespace oddjobs::sundae_drive {
namespace {

using benday::TuningReader;

constexpr int most_dollars = 100'000;

int ticks(TuningReader& reader, std::string_view key) {
    return reader.ticks(key, 0.1f, 3600);
}

benday::Handling read_truck(TuningReader& reader) {
    return {.top_speed = reader.number("truck.top_speed", 5, 30),
            .reverse_speed = reader.number("truck.reverse_speed", 1, 15),
            .acceleration = reader.number("truck.acceleration", 1, 40),
            .braking = reader.number("truck.braking", 4, 60),
            .coasting = reader.number("truck.coasting", 0.5f, 20),
            .turning_radius = reader.number("truck.turning_radius", 3, 8),
            .cornering = reader.number("truck.cornering", 3, 40),
            .steering_seconds = reader.number("truck.steering_seconds", 0.02f, 1),
            .grip = reader.number("truck.grip", 1, 30),
            .handbrake_grip = reader.number("truck.handbrake_grip", 0, 30),
            .bounce = reader.number("truck.bounce", 0, 0.8f)};
}

Tuning::Crew read_crew(TuningReader& reader) {
    return {.walk_speed = reader.number("crew.walk_speed", 1, 12),
            .throw_range = reader.number("crew.throw_range", 6, 40),
            .cone_speed = reader.number("crew.cone_speed", 5, 60),
            .driver_serve_ticks = ticks(reader, "crew.driver_serve_seconds"),
            .hatch_serve_ticks = ticks(reader, "crew.hatch_serve_seconds"),
            .throw_ticks = ticks(reader, "crew.throw_seconds")};
}

Tuning::Counter read_counter(TuningReader& reader) {
    return {.speed = reader.number("counter.speed", 1, 10),
            .leans = {reader.number("counter.lean_1", 0, 3), reader.number("counter.lean_2", 0, 3),
                      reader.number("counter.lean_3", 0, 3)},
            .teeter_ticks = ticks(reader, "counter.teeter_seconds"),
            .quick_ticks = ticks(reader, "counter.quick_seconds"),
            .quick_ticks_a_part = ticks(reader, "counter.quick_seconds_a_part"),
            .topping_price = reader.whole("counter.topping_price", 0, 1000),
            .doubles_after = reader.whole("counter.doubles_after", 0, 1000),
            .toppings_after = reader.whole("counter.toppings_after", 0, 1000),
            .triples_after = reader.whole("counter.triples_after", 0, 1000)};
}

Tuning::Gadgets read_gadgets(TuningReader& reader) {
    return {.costs = {reader.whole("megaphone.cost", 0, most_dollars),
                      reader.whole("turbo.cost", 0, most_dollars),
                      reader.whole("cannon.cost", 0, most_dollars)},
            .megaphone_reach = reader.number("megaphone.reach", 10, 70),
            .megaphone_rest_ticks = ticks(reader, "megaphone.rest_seconds"),
            .turbo_speed = reader.number("turbo.speed", 5, 35),
            .turbo_ticks = ticks(reader, "turbo.seconds"),
            .turbo_rest_ticks = ticks(reader, "turbo.rest_seconds"),
            .cannon_range = reader.number("cannon.range", 10, 60)};
}

Tuning::Tower read_tower(TuningReader& reader) {
    return {.scoops = reader.whole("tower.scoops", 1, 10),
            .melt_ticks = ticks(reader, "tower.melt_seconds"),
            .sheds_at = reader.number("tower.sheds_at", 1, 50)};
}

Tuning::Rival read_rival(TuningReader& reader) {
    return {.speed = reader.number("rival.speed", 3, 20),
            .serve_ticks = ticks(reader, "rival.serve_seconds"),
            .markup_percent = reader.whole("rival.markup_percent", 0, 500),
            .splat_ticks = ticks(reader, "rival.splat_seconds"),
            .race_ticks = ticks(reader, "rival.race_seconds")};
}

Tuning::Parade read_parade(TuningReader& reader) {
    return {.seconds = reader.whole("scoop_off.seconds", 10, 120),
            .speed = reader.number("scoop_off.speed", 4, 10),
            .crowd = reader.whole("scoop_off.crowd", 10, 150),
            .throw_ticks = ticks(reader, "scoop_off.throw_seconds"),
            .price = reader.whole("scoop_off.price", 1, 100),
            .lone_price = reader.whole("scoop_off.lone_price", 1, 100),
            .waste = reader.whole("scoop_off.waste", 0, 100),
            .pinch = reader.whole("scoop_off.pinch", 0, 100),
            .flick_ticks = ticks(reader, "scoop_off.flick_seconds"),
            .flick_rest_ticks = ticks(reader, "scoop_off.flick_rest_seconds"),
            .splat_ticks = ticks(reader, "scoop_off.splat_seconds")};
}

Tuning::Customers read_customers(TuningReader& reader) {
    return {.count = reader.whole("customers.count", 0, 100),
            .stroll_speed = reader.number("customers.stroll_speed", 0.5f, 4),
            .hurry_speed = reader.number("customers.hurry_speed", 1, 8),
            .patience_ticks = ticks(reader, "customers.patience_seconds"),
            .dreamy_percent = reader.whole("customers.dreamy_percent", 0, 100),
            .seconds_percent = reader.whole("customers.second_helping_percent", 0, 100),
            .wish_a_flavour = reader.whole("customers.wish_a_flavour", 0, 20),
            .crowd = reader.whole("customers.crowd", 0, 15),
            .quiet_crowd = reader.whole("customers.quiet_crowd", 0, 15)};
}

Tuning::Market read_market(TuningReader& reader) {
    return {.tip_percent = reader.whole("market.tip_percent", 0, 200),
            .loved_percent = reader.whole("market.loved_percent", 0, 200),
            .shunned_percent = reader.whole("market.shunned_percent", 0, 90),
            .dip_percent = reader.whole("market.dip_percent", 0, 50),
            .deepest_dip = reader.whole("market.deepest_dip", 0, 90),
            .recovery_ticks = ticks(reader, "market.recovery_seconds"),
            .free_scoops = reader.whole("market.free_scoops", 1, 20),
            .fine = reader.whole("market.fine", 0, most_dollars),
            .streak_percent = reader.whole("market.streak_percent", 0, 100),
            .longest_streak = reader.whole("market.longest_streak", 1, 50),
            .lowest_pay = reader.whole("market.lowest_pay", 10, 100),
            .highest_pay = reader.whole("market.highest_pay", 100, 300),
            .stop_percent = reader.whole("market.stop_percent", 0, 100)};
}

Tuning::Recipe read_recipe(TuningReader& reader, std::string_view name) {
    return {.price = reader.whole(fmt::format("flavours.{}.price", name), 1, 1000),
            .scoop_cents = reader.whole(fmt::format("flavours.{}.scoop_cents", name), 1, 10'000),
            .cost = reader.whole(fmt::format("flavours.{}.cost", name), 0, most_dollars)};
}

Tuning::Upgrade read_upgrade(TuningReader& reader, std::string_view name) {
    Tuning::Upgrade upgrade{.first = reader.whole(fmt::format("{}.first", name), 4, 40),
                            .step = reader.whole(fmt::format("{}.step", name), 1, 12)};
    for (int level = 0; level < most_upgrades; ++level) {
        upgrade.costs[level] =
            reader.whole(fmt::format("{}.cost_{}", name, level + 1), 0, most_dollars);
    }
    return upgrade;
}

Tuning::Days read_days(TuningReader& reader) {
    return {.ticks = ticks(reader, "days.seconds"),
            .occasion_every_ticks = ticks(reader, "days.occasion_every_seconds"),
            .occasion_ticks = ticks(reader, "days.occasion_seconds"),
            .heatwave_percent = reader.whole("days.heatwave_percent", 0, 200),
            .craze_percent = reader.whole("days.craze_percent", 0, 200),
            .landmark_reward = reader.whole("days.landmark_reward", 0, most_dollars),
            .stunt_reward = reader.whole("days.stunt_reward", 0, most_dollars),
            .last_orders_ticks = ticks(reader, "days.last_orders_seconds"),
            .star_scoops = {reader.whole("days.star_1", 10, 10'000),
                            reader.whole("days.star_2", 10, 10'000),
                            reader.whole("days.star_3", 10, 10'000)}};
}

Tuning::Errand read_errand(TuningReader& reader, std::string_view name) {
    return {.need = reader.whole(fmt::format("orders.{}.need", name), 1, 20),
            .reward = reader.whole(fmt::format("orders.{}.reward", name), 0, most_dollars)};
}

} // namespace

Tuning load_tuning(std::span<const std::filesystem::path> files) {
    TuningReader reader(files);
    Tuning tuning{.truck = read_truck(reader),
                  .crew = read_crew(reader),
                  .counter = read_counter(reader),
                  .customers = read_customers(reader),
                  .traffic = {.cars = reader.whole("traffic.cars", 0, 20),
                              .speed = reader.number("traffic.speed", 2, 12)},
                  .market = read_market(reader),
                  .freezer = read_upgrade(reader, "freezer"),
                  .jingle = read_upgrade(reader, "jingle"),
                  .gadgets = read_gadgets(reader),
                  .days = read_days(reader),
                  .tower = read_tower(reader),
                  .rival = read_rival(reader),
                  .parade = read_parade(reader)};
    for (int flavour = 0; flavour < flavour_count; ++flavour) {
        tuning.recipes[flavour] = read_recipe(reader, flavour_names[flavour]);
    }
    for (std::size_t kind = 0; kind < order_names.size(); ++kind) {
        tuning.orders[kind] = read_errand(reader, order_names[kind]);
    }
    reader.refuse_unread();
    tuning.hash = reader.hash();
    return tuning;
}

} // namespace oddjobs::sundae_drive
