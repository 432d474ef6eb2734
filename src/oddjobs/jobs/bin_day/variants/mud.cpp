#include "oddjobs/jobs/bin_day/art/spills.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/accidents.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// The truck bogs down, and must be pushed from behind. Its wheels take turns to fling mud at
// whoever pushes.

constexpr int bogs_a_day = 3;
constexpr float bog_radius = 4.6f;
constexpr float sticks_within = 3; ///< Of the truck's middle, from the bog's.
constexpr int between_flings = benday::to_ticks(3.2f);
constexpr int spinning_ticks = benday::to_ticks(1.1f);
constexpr float fling_radius = 0.85f;

struct Bogs {
    std::vector<vec2> places;
    bool is_stuck = false;
    int flings_at = 0;
    float side = 1; ///< Of the wheel that flings next.

    BENDAY_FIELDS(places, is_stuck, flings_at, side);
};

struct MudArt {
    explicit MudArt(Place /*place*/) {}

    benday::MeshRef bog = art::make_mud_patch();
    benday::MeshRef warning = make_ring(fling_radius, palette::red);
};

/// Where someone stands who pushes behind one of the back wheels.
vec2 pushing_place(benday::Pose truck, float side) {
    return truck_body(truck).to_world({-truck_size.x / 2 - 0.5f, side});
}

int count_pushers(const World& world) {
    const benday::Pose truck = world.truck.pose;
    const Footprint tail{pushing_place(truck, 0), truck.forward, {0.6f, 1.7f}};
    return static_cast<int>(std::ranges::count_if(world.crew, [&](const Worker& worker) {
        return worker.is_up() && tail.contains(worker.position) &&
               glm::dot(worker.stick, truck.forward) > 0.5f;
    }));
}

class Mud : public DayVariant<Bogs, MudArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr int seconds_lost = 5;
        benday::Random random(seed, "bogs");
        for (const Leg site : claim_sites(level, level.round, bogs_a_day, random)) {
            mine().places.push_back(area_of(level, site).centre);
            allow_time(level, seconds_lost);
        }
    }

    void play(State& state) override {
        Bogs& bogs = mine();
        World& world = state.world;
        const vec2 truck = world.truck.pose.position;
        bool is_stuck = false;
        for (const vec2 bog : bogs.places) {
            world.conditions.zones.push_back({ZoneKind::boggy, {bog}, bog_radius - 1});
            is_stuck = is_stuck || benday::within(bog, truck, sticks_within);
        }
        if (std::exchange(bogs.is_stuck, is_stuck) != is_stuck) {
            bogs.flings_at = world.clock + between_flings;
            state.announce({is_stuck ? Happening::bogged_down : Happening::pulled_free, truck});
        }
        if (is_stuck) {
            be_pushed(state);
            spin_wheel(state);
        }
    }

    void be_pushed(State& state) const {
        World& world = state.world;
        const int wanted = std::min(state.level->seats, 2);
        const float push = static_cast<float>(count_pushers(world)) / static_cast<float>(wanted);
        hold_truck(world, std::max(0.8f * push, state.tuning().twists.mud_pace));
        const bool is_spinning = world.clock >= mine().flings_at - spinning_ticks;
        for (int hand = 0; hand < wanted; ++hand) {
            const float side = hand == 0 || is_spinning ? -mine().side : mine().side;
            world.conditions.calls.push_back(
                {Task::push, pushing_place(world.truck.pose, side), 26});
        }
    }

    void spin_wheel(State& state) {
        Bogs& bogs = mine();
        const vec2 splat = pushing_place(state.world.truck.pose, bogs.side);
        if (state.world.clock >= bogs.flings_at) {
            state.announce({Happening::mud_flew, splat});
            knock_over_all_near(state, splat, fling_radius, Happening::bowled);
            bogs.flings_at += between_flings;
            bogs.side = -bogs.side;
        } else if (state.world.clock >= bogs.flings_at - spinning_ticks) {
            state.world.conditions.zones.push_back({ZoneKind::danger, {splat}, fling_radius / 2});
        }
    }

    void show(const Easel& easel, const MudArt& meshes) const override {
        const Bogs& bogs = mine();
        for (const vec2 bog : bogs.places) {
            if (easel.is_near(bog)) {
                easel.spread(meshes.bog, bog, bog_radius);
            }
        }
        const World& world = easel.state.world;
        if (bogs.is_stuck && world.clock >= bogs.flings_at - spinning_ticks) {
            add_ground_mark(easel.scene, meshes.warning, pushing_place(world.truck.pose, bogs.side),
                            0, 1 + 0.15f * art::wave(6 * easel.seconds()));
        }
    }
};

} // namespace

VariantPointer make_mud() {
    return std::make_unique<Mud>();
}

} // namespace oddjobs::bin_day
