#pragma once

#include "benday/physics/vehicle.hpp"
#include "oddjobs/jobs/sundae_drive/trade/progress.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace oddjobs::sundae_drive {

/// data/tuning/sundae-drive.toml explains each number.
struct Tuning {
    static constexpr bool is_constant = true;

    struct Crew {
        float walk_speed = 0;
        float throw_range = 0;
        float cone_speed = 0;
        int driver_serve_ticks = 0;
        int hatch_serve_ticks = 0;
        int throw_ticks = 0;
    };

    struct Counter {
        float speed = 0;
        std::array<float, most_scoops> leans{};
        int teeter_ticks = 0;
        int quick_ticks = 0;
        int quick_ticks_a_part = 0;
        int topping_price = 0;
        int doubles_after = 0;
        int toppings_after = 0;
        int triples_after = 0;
    };

    struct Customers {
        int count = 0;
        float stroll_speed = 0;
        float hurry_speed = 0;
        int patience_ticks = 0;
        int dreamy_percent = 0;
        int seconds_percent = 0;
        int wish_a_flavour = 0;
        int crowd = 0;
        int quiet_crowd = 0;
    };

    struct Traffic {
        int cars = 0;
        float speed = 0;
    };

    struct Market {
        int tip_percent = 0;
        int loved_percent = 0;
        int shunned_percent = 0;
        int dip_percent = 0;
        int deepest_dip = 0;
        int recovery_ticks = 0;
        int free_scoops = 0;
        int fine = 0;
        int streak_percent = 0;
        int longest_streak = 0;
        int lowest_pay = 0;
        int highest_pay = 0;
        int stop_percent = 0;
    };

    struct Recipe {
        int price = 0;
        int scoop_cents = 0;
        int cost = 0;
    };

    struct Upgrade {
        int first = 0;
        int step = 0;
        std::array<int, most_upgrades> costs{};
    };

    struct Days {
        int ticks = 0;
        int occasion_every_ticks = 0;
        int occasion_ticks = 0;
        int heatwave_percent = 0;
        int craze_percent = 0;
        int landmark_reward = 0;
        int stunt_reward = 0;
        int last_orders_ticks = 0;
        std::array<int, 3> star_scoops{};
    };

    struct Gadgets {
        std::array<int, gadget_names.size()> costs{};
        float megaphone_reach = 0;
        int megaphone_rest_ticks = 0;
        float turbo_speed = 0;
        int turbo_ticks = 0;
        int turbo_rest_ticks = 0;
        float cannon_range = 0;
    };

    struct Tower {
        int scoops = 0;
        int melt_ticks = 0;
        float sheds_at = 0;
    };

    struct Rival {
        float speed = 0;
        int serve_ticks = 0;
        int markup_percent = 0;
        int splat_ticks = 0;
        int race_ticks = 0;
    };

    struct Parade {
        int seconds = 0;
        float speed = 0;
        int crowd = 0;
        int throw_ticks = 0;
        int price = 0;
        int lone_price = 0;
        int waste = 0;
        int pinch = 0;
        int flick_ticks = 0;
        int flick_rest_ticks = 0;
        int splat_ticks = 0;
    };

    struct Errand {
        int need = 0;
        int reward = 0;
    };

    benday::Handling truck;
    Crew crew;
    Counter counter;
    Customers customers;
    Traffic traffic;
    Market market;
    std::array<Recipe, flavour_count> recipes{};
    Upgrade freezer;
    Upgrade jingle;
    Gadgets gadgets;
    Days days;
    Tower tower;
    Rival rival;
    Parade parade;
    std::array<Errand, order_names.size()> orders{};
    std::uint64_t hash = 0;
};

/// Throws `benday::Error`.
Tuning load_tuning(std::span<const std::filesystem::path> files);

} // namespace oddjobs::sundae_drive
