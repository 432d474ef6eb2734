#include "benday/core/easing.hpp"
#include "oddjobs/jobs/bin_day/art/beasts.hpp"
#include "oddjobs/jobs/bin_day/rules/flights.hpp"
#include "oddjobs/jobs/bin_day/rules/loads.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"
#include "oddjobs/jobs/bin_day/view/glimpse.hpp"

namespace oddjobs::bin_day {
namespace {

// A greedy bird perches on the truck and snatches whatever is thrown in. Someone must keep shooing
// it, or else everyone carries.

constexpr int swooping_ticks = benday::to_ticks(1.2f);

struct Thief {
    Timer away{0, benday::to_ticks(6)}; ///< It swoops back in as this ends.
    int loot = none;                    ///< The load that it is carrying off.
    float side = 1;

    BENDAY_FIELDS(away, loot, side);
};

struct GullArt {
    explicit GullArt(Place place) : gull(art::make_gull(place == Place::village)) {}

    art::Gull gull;
};

bool is_about_to_go_in(const World& world, const Load& load) {
    return load.is_bound_for_truck() && load.timer.progress(static_cast<float>(world.clock)) > 0.7f;
}

class Gulls : public DayVariant<Thief, GullArt> {
    void lay_out(Level& /*level*/, const std::string& /*seed*/) override {}

    void play(State& state) override {
        Thief& thief = mine();
        World& world = state.world;
        const vec2 perch = hopper_of(world.truck.pose);
        if (thief.loot != none && world.loads[thief.loot].state != LoadState::thrown) {
            thief.loot = none;
        }
        if (world.clock >= thief.away.end - swooping_ticks) {
            world.conditions.spoils_throws = true;
        }
        if (thief.away.is_running(world.clock)) {
            return;
        }
        if (const int seat = whacker_near(state, perch, 0.8f); seat != none) {
            thief.away = state.timer(state.tuning().twists.gull_away_ticks);
            state.announce({Happening::gull_shooed, perch, seat});
            return;
        }
        world.conditions.calls.push_back({Task::shoo, perch, 20});
        for (int index = 0; index < std::ssize(world.loads) && thief.loot == none; ++index) {
            if (is_about_to_go_in(world, world.loads[index])) {
                snatch(state, index);
            }
        }
    }

    /// It finds the bin too heavy, and drops it down the street.
    void snatch(State& state, int index) {
        Thief& thief = mine();
        thief.loot = index;
        thief.side = -thief.side;
        const vec2 drop = truck_body(state.world.truck.pose).to_world({-11, 3.5f * thief.side});
        send_flying(state, index, {.position = drop}, swooping_ticks);
        thief.away = state.timer(2 * swooping_ticks);
        state.announce({Happening::gull_snatched, state.world.loads[index].position});
    }

    void show(const Easel& easel, const GullArt& meshes) const override {
        constexpr float perch_height = 3.1f;
        const Thief& thief = mine();
        const World& world = easel.state.world;
        const benday::Pose truck = world.truck.pose;
        const vec2 roof =
            easel.between(truck.position - truck.forward * 2.2f, truck.forward * world.truck.speed);
        const float since = easel.clock() - static_cast<float>(thief.away.start);
        const float left = static_cast<float>(thief.away.end) - easel.clock();
        const float gone = benday::ease_in_out(std::min(2 * since, left) / swooping_ticks);
        const vec2 circling{art::wave(easel.seconds() / 5), art::wave(easel.seconds() / 5 + 0.25f)};
        art::PestPose pose{
            .at = benday::raised(roof + circling * (9 * gone), perch_height + 7 * gone),
            .yaw = benday::yaw_toward(gone > 0.3f ? -benday::right_of(circling) : -truck.forward),
            .rear_up = std::min(4 * gone, 1.0f),
            .seconds = easel.seconds()};
        if (thief.loot != none) {
            const Load& loot = world.loads[thief.loot];
            pose.at = benday::raised(loot.position,
                                     3.8f + 2.5f * benday::hop(loot.timer.progress(easel.clock())));
            pose.yaw = benday::yaw_toward(loot.target.position - loot.thrown_from);
            pose.rear_up = 1;
        }
        const std::size_t first = easel.scene.things.size();
        const benday::Placement larger_than_life{.at = std::exchange(pose.at, {}),
                                                 .scale = benday::vec3{1.6f}};
        art::add_gull(easel.scene, meshes.gull, pose, {});
        carry(easel.scene, first, larger_than_life.matrix());
        easel.scene.blobs.push_back(
            {benday::raised(benday::on_ground(larger_than_life.at)), 0.8f * gone});
    }
};

} // namespace

VariantPointer make_gulls() {
    return std::make_unique<Gulls>();
}

} // namespace oddjobs::bin_day
