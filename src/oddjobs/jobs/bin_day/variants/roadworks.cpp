#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/strewing.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"
#include "oddjobs/jobs/bin_day/view/ground_marks.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Fences shut the pavements off from the road, and the manholes are open. Work behind a fence and
// throw over it. Whoever falls down one hole comes up out of the next, without the bin. Someone
// must go ahead and whack shut those in the truck's way, or it drops a wheel in.

constexpr int fenced_streets = 6;
constexpr float hole_radius = 0.8f;
constexpr float fence_half_length = 4;

struct Diggings {
    std::vector<Footprint> fences;
    std::vector<vec2> holes;
    std::vector<vec2> shut_holes;
    Timer jolt; ///< The truck stands while it runs.

    BENDAY_FIELDS(fences, holes, shut_holes, jolt);
};

struct RoadworksArt : art::Roadworks {
    explicit RoadworksArt(Place /*place*/) : art::Roadworks(art::make_roadworks()) {}

    benday::MeshRef warning = make_ring(1.6f, palette::red);
};

/// The nearest other hole in the play area, or else the same one.
vec2 sewer_exit(const World& world, const std::vector<vec2>& holes, vec2 entry) {
    vec2 exit = entry;
    float least = 2 * tile_size;
    for (const vec2 hole : holes) {
        const bool is_open = play_area(world.truck.pose).contains(hole) &&
                             truck_body(world.truck.pose).distance_to(hole) > 1;
        if (is_open && hole != entry && benday::within(hole, entry, least)) {
            least = glm::distance(hole, entry);
            exit = hole;
        }
    }
    return exit;
}

/// How far the truck's nose has still to go to a hole, if that lies in its way and not far ahead.
std::optional<float> metres_to(const Truck& truck, vec2 hole) {
    constexpr float in_way = 1;
    constexpr float foresight = 13;
    const benday::Path& track = truck.plan.track();
    const float along = track.nearest(hole);
    const float metres = along - truck.along - truck_size.x / 2;
    const bool is_met = !truck.is_off_track && metres > -hole_radius && metres < foresight &&
                        benday::within(track.at(along).position, hole, in_way);
    return is_met ? std::optional(metres) : std::nullopt;
}

void swallow_crew(State& state, const std::vector<vec2>& holes, vec2 hole) {
    constexpr float spat = 2.2f;
    World& world = state.world;
    world.conditions.zones.push_back({ZoneKind::pit, {hole}, hole_radius});
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const Worker& worker = world.crew[seat];
        const bool is_safe =
            worker.dash.is_running(world.clock) || world.clock < worker.steady_until;
        if (!is_safe && worker.is_up() && benday::within(worker.position, hole, hole_radius)) {
            lose_bin(state, seat);
            const vec2 exit = sewer_exit(world, holes, hole);
            swallow(state, seat, exit, exit + world.truck.pose.forward * spat);
        }
    }
}

/// Returns whether the hole is shut: by a whack, or by the truck, which slops its load for it.
bool slam_lid(State& state, Diggings& diggings, vec2 hole) {
    constexpr int jolt_ticks = benday::to_ticks(1.5f);
    if (const int seat = whacker_near(state, hole, hole_radius); seat != none) {
        state.announce({Happening::lid_slammed, hole, seat});
        return true;
    }
    const std::optional<float> metres = metres_to(state.world.truck, hole);
    if (metres && *metres > 0) {
        state.world.conditions.calls.push_back({Task::shut, hole, 32 - 2 * *metres});
    } else if (metres) {
        state.announce({Happening::wheel_dropped, hole});
        spray_slops(state);
        break_streak(state, hopper_of(state.world.truck.pose));
        diggings.jolt = state.timer(jolt_ticks);
        return true;
    }
    return false;
}

class Roadworks : public DayVariant<Diggings, RoadworksArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr vec2 half_size{fence_half_length, 0.15f};
        benday::Random random(seed, "roadworks");
        Diggings& diggings = mine();
        const std::vector<Leg> sites = claim_sites(level, level.round, fenced_streets, random);
        diggings.holes = strew_road(level, level.tuning.twists.manholes_per_street, random);
        for (const Leg site : sites) {
            const auto is_skip_here = [&](const Spot& spot) {
                return spot.work == Work::skip && spot.tile == site.tile;
            };
            for (const float side : art::both_sides) {
                const Footprint street = area_of(level, site);
                if (std::ranges::none_of(level.spots, is_skip_here)) {
                    diggings.fences.push_back(
                        {street.to_world({0, road_half_width * side}), street.forward, half_size});
                }
            }
        }
        edit_town(level, [&](Town& town) {
            for (const Footprint& fence : diggings.fences) {
                Plot& plot = town.plots[town.roads.index_of(town.roads.tile_at(fence.centre))];
                plot.cars.clear();
                plot.walls.push_back(fence);
            }
        });
        // Each of those streets has a hole right in the truck's lane.
        const Plan plan(*level.town, {level.round, truck_at_depot(level).pose});
        for (const Leg site : sites) {
            diggings.holes.push_back(
                plan.track().at(plan.track().nearest(area_of(level, site).centre)).position);
        }
    }

    void play(State& state) override {
        Diggings& diggings = mine();
        World& world = state.world;
        const Footprint area = play_area(world.truck.pose);
        for (auto hole = diggings.holes.begin(); hole != diggings.holes.end();) {
            if (!area.contains(*hole)) {
                ++hole;
            } else if (slam_lid(state, diggings, *hole)) {
                diggings.shut_holes.push_back(*hole);
                hole = diggings.holes.erase(hole);
            } else {
                swallow_crew(state, diggings.holes, *hole++);
            }
        }
        if (diggings.jolt.is_running(world.clock)) {
            hold_truck(world, 0);
        }
    }

    void show(const Easel& easel, const RoadworksArt& meshes) const override {
        const auto lay = [&](const benday::MeshRef& mesh, const std::vector<vec2>& holes) {
            for (const vec2 hole : holes) {
                if (easel.is_near(hole)) {
                    easel.put(
                        mesh,
                        benday::Placement{.at = easel.standing(hole), .yaw = 53 * hole.x}.matrix());
                }
            }
        };
        lay(meshes.manhole, mine().holes);
        lay(meshes.shut_manhole, mine().shut_holes);
        for (const Call& call : easel.state.world.conditions.calls) {
            if (call.task == Task::shut) {
                add_ground_mark(easel.scene, meshes.warning, call.position, 0,
                                1 + 0.1f * art::wave(3 * easel.seconds()));
            }
        }
        for (const Footprint& fence : mine().fences) {
            if (!easel.is_near(fence.centre)) {
                continue;
            }
            for (const float along : art::spread(4, 2 * fence_half_length)) {
                const vec2 middle = fence.to_world({along, 0});
                easel.put(meshes.fence,
                          Easel::facing(middle, benday::right_of(fence.forward)).matrix());
            }
            easel.put(meshes.sign,
                      Easel::facing(fence.to_world({-fence_half_length, 0}), -screen_up).matrix());
        }
    }
};

} // namespace

VariantPointer make_roadworks() {
    return std::make_unique<Roadworks>();
}

} // namespace oddjobs::bin_day
