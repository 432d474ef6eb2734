#include "oddjobs/jobs/sundae_drive/rules/market.hpp"
#include "oddjobs/jobs/sundae_drive/rules/orders.hpp"

#include <algorithm>
#include <tuple>

namespace oddjobs::sundae_drive {
namespace {

bool is_stock_low(const State& state) {
    int scoops = 0;
    int room = 0;
    for (const Flavour& flavour : state.progress.flavours) {
        scoops += flavour.stock;
        room += flavour.is_owned ? freezer_room(state.progress, state.tuning) : 0;
    }
    return 3 * scoops <= room;
}

/// This region and those round it, nearest first by the chunk that `place` names.
std::vector<Region> regions_around(const State& state, Chunk Region::* place) {
    constexpr int reach = 2;
    std::vector<Region> regions;
    for (int south = -reach; south <= reach; ++south) {
        for (int east = -reach; east <= reach; ++east) {
            const RegionId id = state.city.middle().region.id + RegionId{east, south};
            regions.push_back(make_region(state.city.roads(), id));
        }
    }
    std::ranges::sort(regions, {}, [&](const Region& region) {
        const Chunk gap = glm::abs(region.*place - state.city.origin());
        return std::tuple(gap.x + gap.y, region.id.y, region.id.x);
    });
    return regions;
}

Block block_of(const State& state, Chunk chunk) {
    const Block* near = state.city.block(chunk);
    return near != nullptr ? *near : make_block(state.city.roads(), chunk);
}

std::optional<Goal> nearest_depot(const State& state) {
    for (const Region& region : regions_around(state, &Region::depot)) {
        if (const std::optional<Footprint> bay = block_of(state, region.depot).depot_bay) {
            return Goal{Goal::Kind::depot, region.depot, bay->centre};
        }
    }
    return std::nullopt;
}

std::optional<Goal> nearest_landmark(const State& state) {
    for (const Region& region : regions_around(state, &Region::landmark)) {
        if (std::ranges::count(state.progress.landmarks, region.id) > 0) {
            continue;
        }
        if (const std::optional<vec2> viewpoint = block_of(state, region.landmark).viewpoint) {
            return Goal{Goal::Kind::landmark, region.landmark, *viewpoint};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Goal> next_goal(const State& state) {
    if (is_stock_low(state)) {
        return nearest_depot(state);
    }
    const Order* party = open_order(state, OrderKind::party);
    if (party != nullptr && is_across_town(state.city.origin(), party->chunk)) {
        const benday::Streets streets(state.city.roads(), party->chunk);
        return Goal{Goal::Kind::party, party->chunk, party_place(streets).position};
    }
    return nearest_landmark(state);
}

} // namespace oddjobs::sundae_drive
