#include "oddjobs/jobs/sundae_drive/city/neighbourhood.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace oddjobs::sundae_drive {
namespace {

using benday::EndlessRoads;
using benday::Heading;

/// Near the start, or up to a billion chunks from it.
Chunk any_chunk() {
    const int reach = *rc::gen::element(20, 1'000'000'000);
    const auto place = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(-reach, reach));
    const int x = *place;
    return {x, *place};
}

RC_GTEST_PROP(EndlessCity, HasNoDeadEndAndItsStreetsMeet, (const std::string& seed)) {
    const EndlessRoads roads(seed);
    const Chunk home = any_chunk();
    const benday::Streets streets(roads, home);
    RC_ASSERT(streets.arms().size() >= 2U);
    for (const benday::Arm& arm : streets.arms()) {
        const Chunk beside = home + step(arm.side);
        RC_ASSERT(roads.leads(beside, opposite(arm.side)));
        const vec2 theirs =
            benday::Streets(roads, beside).arm(opposite(arm.side)).line.points().back();
        RC_ASSERT(arm.line.points().back() == theirs + offset_between(home, beside));
        RC_ASSERT(arm.line.at(arm.line.length()).forward == direction(arm.side));
    }
}

RC_GTEST_PROP(EndlessCity, HasAWayBetweenAnyTwoChunks, (const std::string& seed)) {
    const EndlessRoads roads(seed);
    Chunk at = any_chunk();
    const int east = *rc::gen::inRange(-9, 10);
    const Chunk goal = at + Chunk{east, *rc::gen::inRange(-9, 10)};
    for (const Heading side : roads.route(at, goal)) {
        RC_ASSERT(roads.leads(at, side));
        at += step(side);
    }
    RC_ASSERT(at == goal);
}

RC_GTEST_PROP(EndlessCity, KeepsItsLanesOnTheRoad, (const std::string& seed)) {
    const benday::Streets streets(EndlessRoads(seed), any_chunk());
    for (const benday::Arm& from : streets.arms()) {
        for (const benday::Arm& to : streets.arms()) {
            if (from.side == to.side) {
                continue;
            }
            const benday::Path lane = streets.lane(from.side, to.side, lane_offset);
            for (const vec2 point : lane.points()) {
                RC_ASSERT(streets.nearest(point).gap < kerb_offset);
            }
        }
    }
}

RC_GTEST_PROP(EndlessCity, PutsNothingOnARoadOrOnAnythingElse, (const std::string& seed)) {
    const Block block = make_block(EndlessRoads(seed), any_chunk());
    std::vector<std::pair<Footprint, float>> placed;
    placed.reserve(block.lots.size() + block.props.size());
    for (const Lot& lot : block.lots) {
        placed.emplace_back(lot.ground, street_edge);
    }
    for (const Prop& prop : block.props) {
        placed.emplace_back(prop.ground, kerb_offset);
    }
    RC_ASSERT(block.lots.size() >= 10U && block.props.size() >= 10U);
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const auto& [ground, clearance] = placed[index];
        for (std::size_t other = 0; other < index; ++other) {
            RC_ASSERT(!ground.overlaps(placed[other].first));
        }
        for (const benday::Arm& arm : block.streets.arms()) {
            for (int metres = 0; metres < static_cast<int>(arm.line.length()); ++metres) {
                RC_ASSERT(ground.distance_to(arm.line.at(metres).position) > clearance - 0.01f);
            }
        }
    }
}

RC_GTEST_PROP(EndlessCity, GivesEachRegionADepotALandmarkAndALookOfItsOwn,
              (const std::string& seed)) {
    const EndlessRoads roads(seed);
    const Chunk chunk = any_chunk();
    const Region region = make_block(roads, chunk).region;
    const Block depot = make_block(roads, region.depot);
    const Block landmark = make_block(roads, region.landmark);
    RC_ASSERT(depot.region.id == region.id && landmark.region.id == region.id);
    RC_ASSERT(depot.depot_bay.has_value() && landmark.viewpoint.has_value());
    RC_ASSERT(region.loves != region.shuns);

    const Footprint bay = *depot.depot_bay;
    const benday::Pose street = depot.streets.nearest(bay.centre).pose;
    RC_ASSERT(glm::dot(bay.centre - street.position, benday::right_of(bay.forward)) > 0);
    RC_ASSERT(std::ranges::none_of(depot.props,
                                   [&](const Prop& prop) { return prop.ground.overlaps(bay); }));
    for (const Heading side : benday::all_headings) {
        const Region next = make_region(roads, region_at(roads, chunk + step(side)));
        RC_ASSERT(next.id == region.id || next.quarter != region.quarter);
    }
}

RC_GTEST_PROP(EndlessCity, IsTheSameOnTheWayBack, (const std::string& seed)) {
    const Chunk start = any_chunk();
    Neighbourhood city(seed, start);
    const Block first = city.middle();
    for (const int east : {1, 2, 1, 0}) {
        city.move_to(start + Chunk{east, 0});
        RC_ASSERT(city.blocks().size() == 9U);
    }
    RC_ASSERT(city.loaded() == 9 + 4 * 3);
    RC_ASSERT(std::ranges::equal(
        first.props, city.middle().props, [](const Prop& one, const Prop& other) {
            return one.kind == other.kind && one.ground.centre == other.ground.centre;
        }));
}

} // namespace
} // namespace oddjobs::sundae_drive
