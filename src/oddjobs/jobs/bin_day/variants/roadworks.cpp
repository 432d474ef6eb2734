#include "oddjobs/jobs/bin_day/art/town_hazards.hpp"
#include "oddjobs/jobs/bin_day/level/sites.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/variants/day_variant.hpp"
#include "oddjobs/jobs/bin_day/variants/strewing.hpp"
#include "oddjobs/jobs/bin_day/variants/variants.hpp"
#include "oddjobs/jobs/bin_day/variants/waylaying.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

// Fences shut the pavements off from the road, and the manholes are open. Work behind a fence and
// throw over it. Whoever falls down one hole comes up out of the next, without the bin.

constexpr int fenced_streets = 6;
constexpr float hole_radius = 0.8f;
constexpr float fence_half_length = 4;

struct Diggings {
    std::vector<Footprint> fences;
    std::vector<vec2> holes;

    BENDAY_FIELDS(fences, holes);
};

struct RoadworksArt : art::Roadworks {
    explicit RoadworksArt(Place /*place*/) : art::Roadworks(art::make_roadworks()) {}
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

class Roadworks : public DayVariant<Diggings, RoadworksArt> {
    void lay_out(Level& level, const std::string& seed) override {
        constexpr vec2 half_size{fence_half_length, 0.15f};
        benday::Random random(seed, "roadworks");
        Diggings& diggings = mine();
        diggings.holes = strew_road(level, level.tuning.twists.manholes_per_street, random);
        for (const Leg site : claim_sites(level, level.round, fenced_streets, random)) {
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
    }

    void play(State& state) override {
        constexpr float spat = 2.2f;
        World& world = state.world;
        for (const vec2 hole : mine().holes) {
            if (!play_area(world.truck.pose).contains(hole)) {
                continue;
            }
            world.conditions.zones.push_back({ZoneKind::pit, {hole}, hole_radius});
            for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
                const Worker& worker = world.crew[seat];
                const bool is_safe =
                    worker.dash.is_running(world.clock) || world.clock < worker.steady_until;
                if (!is_safe && worker.is_up() &&
                    benday::within(worker.position, hole, hole_radius)) {
                    lose_bin(state, seat);
                    const vec2 exit = sewer_exit(world, mine().holes, hole);
                    swallow(state, seat, exit, exit + world.truck.pose.forward * spat);
                }
            }
        }
    }

    void show(const Easel& easel, const RoadworksArt& meshes) const override {
        for (const vec2 hole : mine().holes) {
            if (easel.is_near(hole)) {
                easel.put(
                    meshes.manhole,
                    benday::Placement{.at = easel.standing(hole), .yaw = 53 * hole.x}.matrix());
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
