#include "benday/play/match.hpp"
#include "bin_day/fixtures.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"
#include "oddjobs/jobs/bin_day/town/river.hpp"
#include "oddjobs/jobs/bin_day/view/footpaths.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bin_day {
namespace {

std::shared_ptr<const Level> village_level(const benday::Options& options) {
    const auto village = std::make_shared<const Town>(make_town(options.seed, Place::village));
    return make_level(village, shipped_tuning(), options, 0);
}

/// What a camera sees that looks straight down on a tile.
std::vector<benday::Thing> things_round(const Town& town, Tile tile) {
    const benday::vec3 centre = benday::raised(town.roads.centre(tile));
    benday::Scene scene;
    benday::Viewport viewport{.area = scene.whole()};
    viewport.camera.target = centre;
    viewport.camera.eye = centre + benday::vec3{0, 35, 34};
    Scenery(town, {}).add_to(scene, viewport);
    return scene.things;
}

TEST(Village, BotsWinItWithAnySeatsAtAnyDifficulty) {
    const auto job = open(shipped_folders());
    for (int index = 0; index < 24; ++index) {
        benday::Options options = options_for(std::to_string(index), 1 + index % 4, 1 + index / 4);
        options.place = "village";
        benday::Match match(job->make(options));
        while (!match.is_over()) {
            match.step();
        }
        EXPECT_EQ(match.game().outcome(), benday::Outcome::won) << index;
    }
}

TEST(Village, TheLorryKeepsToTheMiddleAndClearOfCarts) {
    for_all([] {
        State state = starting_state(village_level(any_options()));
        const RoadGrid& roads = state.town().roads;
        benday::Random random(state.town().seed, "lever");
        const int ticks_between_pulls = any_int(12, 500);
        const Truck& truck = state.world.truck;
        for (int tick = 0; tick < 4000 && state.world.ending == Ending::not_yet; ++tick) {
            if (random.below(ticks_between_pulls) == 0) {
                change_way(state, 0, random.percent(50) ? 1 : -1);
            }
            const benday::Pose before = truck.pose;
            drive_truck(state);
            require(benday::within(before.position, truck.pose.position, 0.04f), "no jump");
            require(benday::within(before.forward, truck.pose.forward, 0.06f), "no jerk");
            const Leg leg = truck.plan.route()[truck.leg];
            for (const Footprint& cart : state.town().plot(leg.tile).cars) {
                require(!cart.overlaps(truck_body(truck.pose)), "clear of carts");
            }
            const float aside = glm::dot(truck.pose.position - roads.centre(leg.tile),
                                         benday::right_of(direction(leg.heading)));
            require(roads.shape(leg.tile) != RoadShape::straight || std::abs(aside) < 0.4f,
                    "in the middle");
        }
    });
}

TEST(Village, TheRiverIsUnbrokenAndEveryStreetOverItIsABridge) {
    for_all([] {
        const Town village = make_town(any_text(), Place::village);
        const RoadGrid& roads = village.roads;
        Tile tile = plan_river(roads, village.seed).at(0);
        require(tile.x == 0, "it comes in at the west edge");
        Heading upstream = Heading::west;
        int length = 0;
        int bridges = 0;
        for (; roads.contains(tile); ++length) {
            const Plot& plot = village.plot(tile);
            require(plot.river_sides.size() == 2 && plot.river_sides[0] == upstream,
                    "each tile joins the last");
            const Heading downstream = plot.river_sides[1];
            require(plot.lot == (roads.is_road(tile) ? Lot::street : Lot::river),
                    "water or bridge");
            if (roads.is_road(tile)) {
                ++bridges;
                require(roads.shape(tile) == RoadShape::straight &&
                            downstream == opposite(upstream) && !roads.leads(tile, downstream),
                        "it crosses at right angles");
                require(plot.cars.empty() && plot.fixtures.empty(), "the deck is clear");
            }
            tile += step(downstream);
            upstream = opposite(downstream);
        }
        require(tile.x == roads.size().x, "it leaves at the east edge");
        require(length == std::ranges::count_if(village.plots, &Plot::has_river),
                "there is no other water");
        require(bridges >= 8, "bridges");
    });
}

TEST(Village, MostRoundsCrossTheRiver) {
    constexpr int rounds = 60;
    int crossing = 0;
    for (int seed = 0; seed < rounds; ++seed) {
        const auto level = village_level(options_for(std::to_string(seed), 2, 1 + seed % 6));
        const auto is_bridge = [&](Leg leg) {
            return level->town->plot(leg.tile).has_river();
        };
        crossing += std::ranges::any_of(level->round, is_bridge) ? 1 : 0;
    }
    std::printf("%d of %d rounds cross the river\n", crossing, rounds);
    EXPECT_GT(crossing, rounds * 2 / 3);
}

TEST(Village, ItsWaterIsLevelAndTheTownHasNone) {
    const Town village = make_town("ford", Place::village);
    const std::vector<Tile> river = plan_river(village.roads, village.seed);
    const Tile tile = river.at(river.size() / 2);
    int surfaces = 0;
    for (const benday::Thing& thing : things_round(village, tile)) {
        if (thing.surface == benday::Surface::water) {
            ++surfaces;
            EXPECT_EQ(thing.mesh->bounds.low.y, thing.mesh->bounds.high.y);
            EXPECT_LT(thing.mesh->bounds.high.y, 0);
        }
    }
    EXPECT_GT(surfaces, 1);
    EXPECT_EQ(std::ranges::count(things_round(make_town("ford"), tile), benday::Surface::water,
                                 &benday::Thing::surface),
              0);
}

TEST(Village, TakesNoMoreTrianglesThanTheTown) {
    const auto triangles = [](Place place) {
        std::size_t corners = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const Town town = make_town(std::to_string(seed), place);
            for (const benday::Thing& thing : things_round(town, town.roads.size() / 2)) {
                // A hull is drawn twice: as the outline and as the shadow.
                corners += thing.mesh->indices.size() + 2 * thing.mesh->hull.indices.size();
            }
        }
        return corners / 3;
    };
    EXPECT_LE(triangles(Place::village), triangles(Place::town));
}

TEST(Village, AllGroundCostsWalkersTheSame) {
    const Town village = make_town("stripes", Place::village);
    const benday::GroundPlan plan = plan_footpaths(village);
    EXPECT_EQ(plan.costs.size(), 1U);
    EXPECT_EQ(std::ranges::count(plan.patches, 0, &benday::GroundPlan::Patch::surface),
              std::ssize(plan.patches));
    EXPECT_EQ(plan.patches.size(), village.roads.road_tiles().size());
}

} // namespace
} // namespace oddjobs::bin_day
