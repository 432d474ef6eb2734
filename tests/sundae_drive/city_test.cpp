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

Block block_at(const EndlessRoads& roads, Chunk chunk) {
    return make_block(roads, plan_chunk(roads, chunk));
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
    const Block block = block_at(EndlessRoads(seed), any_chunk());
    std::vector<std::pair<Footprint, float>> placed;
    placed.reserve(block.lots.size() + block.props.size());
    for (const Lot& lot : block.lots) {
        placed.emplace_back(lot.ground, street_edge);
    }
    for (const Prop& prop : block.props) {
        placed.emplace_back(prop.ground, kerb_offset);
    }
    RC_ASSERT(placed.size() >= 10U);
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
    const Region region = plan_chunk(roads, chunk).region;
    const Block depot = block_at(roads, region.depot);
    const Block landmark = block_at(roads, region.landmark);
    RC_ASSERT(depot.region.id == region.id && landmark.region.id == region.id);
    RC_ASSERT(depot.depot_bay.has_value() && landmark.landmark.has_value());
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

RC_GTEST_PROP(EndlessCity, HasAlleysThatGoThroughAndAreClear, (const std::string& seed)) {
    const EndlessRoads roads(seed);
    const Block block = block_at(roads, any_chunk());
    for (const Alley& alley : block.alleys) {
        const ChunkPlan next = plan_chunk(roads, block.chunk + step(alley.side));
        const Alley* theirs = next.alley(opposite(alley.side));
        RC_ASSERT(theirs != nullptr && !roads.leads(block.chunk, alley.side));
        RC_ASSERT(
            benday::within(alley.to, theirs->to + offset_between(block.chunk, next.chunk), 0.01f));
        RC_ASSERT(block.keep_in_bounds(alley.to, 2) == alley.to);
        RC_ASSERT(std::ranges::none_of(
            block.lots, [&](const Lot& lot) { return lot.ground.overlaps(alley.ground()); }));
        RC_ASSERT(std::ranges::none_of(block.props, [&](const Prop& prop) {
            return !prop.topples() && prop.ground.overlaps(alley.ground());
        }));
    }
}

RC_GTEST_PROP(EndlessCity, HasNoStepAtABorderAndNoCliff, (const std::string& seed)) {
    const EndlessRoads roads(seed);
    const Chunk home = any_chunk();
    const Terrain terrain(roads, home);
    const auto along = static_cast<float>(*rc::gen::inRange(-48, 49));
    for (const Heading side : benday::all_headings) {
        const vec2 point =
            direction(side) * (chunk_metres / 2) + benday::right_of(direction(side)) * along;
        const float theirs =
            Terrain(roads, home + step(side)).height(point - direction(side) * chunk_metres);
        RC_ASSERT(std::abs(terrain.height(point) - theirs) < 0.001f);
        RC_ASSERT(glm::length(terrain.slope(point / 2.0f)) < 0.5f);
    }
}

TEST(EndlessCity, HasEveryKindOfSiteWithRoomForItsCrowdAndItsGames) {
    const EndlessRoads roads("sites");
    constexpr int across = 30;
    std::array<int, site_names.size()> counts{};
    for (int index = 0; index < across * across; ++index) {
        const Chunk chunk{index % across, index / across};
        if (!site_at(roads, chunk)) {
            continue;
        }
        const Block block = block_at(roads, chunk);
        const Site site = block.site.value();
        SCOPED_TRACE(index);
        ++counts.at(static_cast<std::size_t>(site));
        EXPECT_TRUE(block.pitch);
        EXPECT_GE(block.haunts.size(), 13U);
        EXPECT_TRUE(std::ranges::all_of(
            block.haunts, [&](vec2 haunt) { return chunk_at(chunk, haunt) == chunk; }));
        EXPECT_EQ(block.green.has_value(), site != Site::bridge);
        EXPECT_EQ(block.goal.has_value(), site == Site::school);
        EXPECT_EQ(block.depot_bay.has_value(), site == Site::market);
        EXPECT_TRUE(site != Site::park || !block.jumps.empty());
        EXPECT_LE(block.crowd_hour + crowd_hours, trading_hours);
    }
    EXPECT_GT(std::ranges::min(counts), across * across / 8 / 6);
}

RC_GTEST_PROP(EndlessCity, StartsAmongRegionsThatLoveWhatANewTruckSells,
              (const std::string& seed)) {
    const int east = *rc::gen::inRange(-1, 2);
    RC_ASSERT(make_region(EndlessRoads(seed), {east, *rc::gen::inRange(-1, 2)}).loves <
              first_flavour_count);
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
