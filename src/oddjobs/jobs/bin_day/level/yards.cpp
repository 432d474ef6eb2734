#include "oddjobs/jobs/bin_day/level/yards.hpp"

#include "oddjobs/jobs/bin_day/level/sites.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

constexpr float hedge_half_width = 0.2f;

} // namespace

std::vector<Spot> lay_yards(Level& level, std::span<const Leg> route, int sofas,
                            benday::Random& random) {
    constexpr int pavement_middle = 60;
    constexpr float half_depth = 1.5f;
    std::vector<Leg> sites = claim_sites(level, route, sofas + 1, random);
    random.shuffle(sites);
    std::vector<Spot> spots;
    for (const Leg site : sites) {
        const bool has_gate = std::ssize(spots) < sofas;
        const Heading side = turned(site.heading, random.percent(50) ? 1 : -1);
        const vec2 centre = beside_road(level.town->roads, site.tile, side, 0, pavement_middle);
        const vec2 half_size{half_depth, has_gate ? 3.2f : 2.1f};
        level.yards.push_back({{centre, direction(opposite(side)), half_size}, has_gate});
        spots.push_back({.work = has_gate ? Work::sofa : Work::bin,
                         .tile = site.tile,
                         .position = centre + direction(side) * 0.5f,
                         .facing = opposite(side),
                         .contents = has_gate ? Contents::rubbish : Contents::prize});
    }
    return spots;
}

std::vector<Footprint> hedges_of(const Yard& yard) {
    const Footprint& area = yard.area;
    const vec2 along = benday::right_of(area.forward);
    const float gap = yard.has_gate ? gate_half_width : 0;
    const float half_front = (area.half_size.y + hedge_half_width - gap) / 2;
    std::vector<Footprint> hedges;
    for (const float side : {-1.0f, 1.0f}) {
        hedges.push_back({area.to_world({0, area.half_size.y * side}),
                          area.forward,
                          {area.half_size.x, hedge_half_width}});
        hedges.push_back({area.to_world({area.half_size.x, (gap + half_front) * side}),
                          along,
                          {half_front, hedge_half_width}});
    }
    return hedges;
}

void plant_hedges(Level& level) {
    edit_town(level, [&](Town& town) {
        for (const Yard& yard : level.yards) {
            Plot& plot = town.plots[town.roads.index_of(town.roads.tile_at(yard.area.centre))];
            plot.cars.clear();
            plot.walls = hedges_of(yard);
        }
    });
}

const Yard* yard_at(const Level& level, vec2 place) {
    const auto found = std::ranges::find_if(
        level.yards, [&](const Yard& yard) { return yard.area.contains(place); });
    return found == level.yards.end() ? nullptr : &*found;
}

vec2 gate_of(const Yard& yard) {
    return yard.area.to_world({yard.area.half_size.x, 0});
}

} // namespace oddjobs::bin_day
