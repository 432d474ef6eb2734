#include "oddjobs/art/wind.hpp"
#include "oddjobs/jobs/bin_day/rules/clearance.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Gusts roll the bins, push the crew and blow throws wide. Throw in the lulls.

constexpr int gust_warning_ticks = benday::to_ticks(1.1f);

struct Gusts {
    benday::Random random{"", ""};
    vec2 way{1, 0};
    Timer gust; ///< The present one or the next.

    bool is_blowing(int clock) const {
        return clock >= gust.start && gust.is_running(clock);
    }

    BENDAY_FIELDS(random, way, gust);
};

struct GaleArt {
    explicit GaleArt(Place /*place*/) {}

    benday::MeshRef streak = art::make_wind_streak();
};

/// Each gust blows roughly against the last, so that no bin is rolled out of reach.
void plan_gust(Gusts& gusts, int clock) {
    const int start = clock + gusts.random.between(benday::to_ticks(3.5f), benday::to_ticks(5));
    gusts.gust = {start, start + gusts.random.between(benday::to_ticks(2.5f), benday::to_ticks(4))};
    const float veer = gusts.random.uniform(-0.8f, 0.8f);
    gusts.way = glm::normalize(benday::right_of(gusts.way) * veer - gusts.way);
}

void blow_loads(State& state, vec2 wind) {
    constexpr float rolling_share = 0.2f;
    constexpr float sheltered_throw = 3.5f;
    const vec2 shift = wind * benday::seconds_per_tick;
    const Footprint area = play_area(state.world.truck.pose);
    for (Load& load : state.world.loads) {
        // What a train flings must come down in its ring.
        if (load.state == LoadState::thrown && load.thrower != none &&
            !benday::within(load.thrown_from, load.target.position, sheltered_throw)) {
            load.target = {.position = load.target.position + shift};
        } else if (load.is_waiting_bin() && area.contains(load.position)) {
            const vec2 rolled = load.position + shift * rolling_share;
            load.position = clear_place(state, load.position, rolled, load_radius);
        }
    }
}

class Gale : public DayVariant<Gusts, GaleArt> {
    void lay_out(Level& /*level*/, const std::string& seed) override {
        mine().random = benday::Random(seed, "gusts");
        plan_gust(mine(), 0);
    }

    void play(State& state) override {
        constexpr float crew_share = 0.3f;
        Gusts& gusts = mine();
        World& world = state.world;
        if (!gusts.gust.is_running(world.clock)) {
            plan_gust(gusts, world.clock);
        }
        if (world.clock == gusts.gust.start - gust_warning_ticks) {
            state.announce({Happening::gust_rose, world.truck.pose.position - gusts.way * 9.0f});
        }
        if (world.clock >= gusts.gust.start - gust_warning_ticks) {
            world.conditions.spoils_throws = true;
            world.conditions.spoils_passes = true;
        }
        if (gusts.is_blowing(world.clock)) {
            const vec2 wind = gusts.way * state.tuning().twists.gust_speed;
            world.conditions.drift = wind * crew_share;
            blow_loads(state, wind);
        }
    }

    void show(const Easel& easel, const GaleArt& meshes) const override {
        constexpr float streak_speed = 0.33f; ///< Metres a tick.
        constexpr float fading_ticks = 20;
        const Gusts& gusts = mine();
        const float since =
            easel.clock() - static_cast<float>(gusts.gust.start - gust_warning_ticks);
        const float left = static_cast<float>(gusts.gust.end) - easel.clock();
        const float strength = std::min({since / gust_warning_ticks, left / fading_ticks, 1.0f});
        if (strength > 0) {
            const RoadGrid& roads = easel.state.town().roads;
            art::add_wind(easel.scene, meshes.streak,
                          {.centre = easel.state.world.truck.pose.position,
                           .half_size = vec2{1.4f * roads.tile_metres()},
                           .direction = gusts.way,
                           .strength = strength,
                           .blown = since * streak_speed,
                           .count = 44,
                           .size = 1.5f});
        }
    }
};

} // namespace

VariantPointer make_gale() {
    return std::make_unique<Gale>();
}

} // namespace oddjobs::bin_day
