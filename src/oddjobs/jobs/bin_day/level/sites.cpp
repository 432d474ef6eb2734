#include "oddjobs/jobs/bin_day/level/sites.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

/// Moves the work that stands on a strip across a street to either side of it.
void make_room(Level& level, const Footprint& strip) {
    constexpr float furthest = 5.4f;
    for (Spot& spot : level.spots) {
        vec2 local = strip.to_local(spot.position);
        if (std::abs(local.x) < furthest && std::abs(local.y) < strip.half_size.y) {
            // Each half of the pavement is squeezed, so that no two pieces come to one place.
            const float squeezed = std::abs(local.x) * (furthest - strip.half_size.x) / furthest;
            local.x = std::copysign(strip.half_size.x + squeezed, local.x);
            spot.position = strip.to_world(local);
        }
    }
}

} // namespace

std::vector<Leg> claim_sites(Level& level, std::span<const Leg> route, int count,
                             benday::Random& random) {
    constexpr std::size_t bare_legs = 2;
    const Town& town = *level.town;
    std::vector<Leg> free;
    for (std::size_t index = bare_legs; index + bare_legs < route.size(); ++index) {
        const Tile tile = route[index].tile;
        // The lots beside such a street may be the depot's yards.
        const Tile from_depot = glm::abs(tile - level.depot.tile);
        if (from_depot.x + from_depot.y > 2 && town.roads.shape(tile) == RoadShape::straight &&
            !town.plot(tile).has_river() && std::ranges::count(level.sites, tile) == 0 &&
            std::ranges::count(free, tile, &Leg::tile) == 0) {
            free.push_back(route[index]);
        }
    }
    const int total = static_cast<int>(free.size());
    const int wanted = std::min(count, total);
    std::vector<Leg> sites;
    for (int site = 0; site < wanted; ++site) {
        const int index = random.between(site * total / wanted, (site + 1) * total / wanted - 1);
        sites.push_back(free[index]);
        level.sites.push_back(free[index].tile);
    }
    return sites;
}

Footprint area_of(const Level& level, Leg site) {
    return {.centre = level.town->roads.centre(site.tile),
            .forward = direction(site.heading),
            .half_size = vec2{tile_size / 2}};
}

void edit_town(Level& level, const std::function<void(Town&)>& edit) {
    Town town = *level.town;
    edit(town);
    level.town = std::make_shared<const Town>(std::move(town));
}

void clear_parked_cars(Level& level) {
    edit_town(level, [](Town& town) {
        for (Plot& plot : town.plots) {
            plot.cars.clear();
        }
    });
}

Footprint lay_strip(Level& level, Leg site, float half_width, float berth, int seconds_lost) {
    Footprint strip = area_of(level, site);
    strip.half_size.x = half_width;
    make_room(level, strip.grown(berth));
    allow_time(level, seconds_lost);
    edit_town(level, [&](Town& town) { town.plots[town.roads.index_of(site.tile)].cars.clear(); });
    return strip;
}

void allow_time(Level& level, int seconds) {
    level.par_ticks += seconds * benday::ticks_per_second;
    level.limit_ticks += seconds * benday::ticks_per_second;
    for (Incentive& incentive : level.incentives) {
        incentive.need += incentive.aim == Aim::par ? seconds : 0;
    }
}

} // namespace oddjobs::bin_day
