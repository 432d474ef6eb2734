#include "benday/core/clock.hpp"
#include "bin_day/street.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>
#include <set>

namespace oddjobs::bin_day {
namespace {

TEST(Town, AnySeedGivesEveryKindOfStreetAndLotAllJoinedUp) {
    for_all([] {
        const Town town = make_town(any_text());
        const std::vector<Tile> tiles = town.roads.road_tiles();
        const benday::Router router(town.roads, tiles.front());
        std::set<RoadShape> shapes;
        for (const Tile tile : tiles) {
            shapes.insert(town.roads.shape(tile));
            require(router.cost_from({tile, Heading::north}).has_value(),
                    "every street leads everywhere");
        }
        std::set<Lot> lots;
        for (const Plot& plot : town.plots) {
            lots.insert(plot.lot);
        }
        require(shapes.size() == 5, "dead ends, straights, bends, T-junctions and crossroads");
        require(lots.size() == 5, "streets, homes, shops, a park and woods");
        require(town.parked_cars().size() > 60, "parked cars");
    });
}

TEST(Level, KeepsItsPromises) {
    for_all([] {
        const benday::Options options = any_options();
        const auto level = level_for(options, any_int(0, 15));
        require(level != nullptr, "there is a level");
        const WorkCount demand = demand_of(level->incentives);
        const Route direct = level->router.route_from(level->depot);
        const std::span first_half = std::span(level->round).first(level->round.size() / 2);

        require(covers(work_along(level->round, level->spots), demand),
                "the round has enough work");
        require(!covers(work_along(first_half, level->spots), demand), "its second half is needed");
        require(covers(work_along(direct, level->spots), demand) == (options.difficulty <= 2),
                "steering starts at 3");
        require(level->driving_ticks(route_cost(direct)) >= benday::to_ticks(120),
                "at least two minutes");
        require(level->limit_ticks <= benday::to_ticks(240), "at most four minutes");
        require(level->par_ticks < level->limit_ticks, "slack over par");
        require(options.seats > 1 || std::ranges::count(level->spots, Work::skip, &Spot::work) == 0,
                "no skip for one");
    });
}

TEST(Level, EveryAimIsDrawn) {
    std::set<Aim> aims;
    for (int seed = 0; seed < 40; ++seed) {
        const auto level = first_level_for(options_for(std::to_string(seed), 2, 6));
        for (const Incentive& incentive : level->incentives) {
            aims.insert(incentive.aim);
        }
    }
    EXPECT_EQ(aims.size(), 10U);
}

TEST(Level, TheFirstDayHasBinsAloneAndEachLaterOneBringsSomethingNew) {
    const auto first = first_level_for(options_for("new", 4, 1));
    for (const Spot& spot : first->spots) {
        EXPECT_TRUE(spot.work == Work::bin &&
                    (spot.contents == Contents::rubbish || spot.contents == Contents::prize));
    }
    std::vector<Piece> met;
    for (const auto& [place, difficulty] :
         {std::pair{"town", 2}, {"town", 3}, {"town", 4}, {"village", 2}, {"village", 3}}) {
        benday::Options options = options_for("new", 4, difficulty);
        options.place = place;
        const auto level = first_level_for(options);
        const std::size_t before = met.size();
        for (const Piece piece : all_pieces) {
            if (level->pieces.is_new(piece)) {
                met.push_back(piece);
            }
            EXPECT_TRUE(!level->pieces.has(piece) || std::ranges::count(met, piece) == 1);
        }
        EXPECT_GT(met.size(), before) << place << difficulty;
    }
    EXPECT_THAT(met, testing::ElementsAreArray(all_pieces));
}

TEST(Level, TheSecondNewPieceOfADayWaitsForTheSecondHalf) {
    for (int seed = 0; seed < 12; ++seed) {
        const auto level = first_level_for(options_for(std::to_string(seed), 4, 2));
        const std::span early = std::span(level->round).first(level->round.size() / 2 - 1);
        EXPECT_EQ(work_along(early, level->spots)[Work::fire], 0);
        EXPECT_GT(work_along(early, level->spots)[Work::pest], 0);
        EXPECT_GT(work_along(level->round, level->spots)[Work::fire], 0);
    }
}

TEST(Level, DifficultyAddsWorkAndLateAttemptsTakeItAway) {
    const auto bins = [](int difficulty, int attempt) {
        const auto level = level_for(options_for("ease", 2, difficulty), attempt);
        return work_along(level->round, level->spots)[Work::bin];
    };
    EXPECT_GT(bins(6, 0), 2 * bins(1, 0));
    EXPECT_LT(2 * bins(6, 12), bins(6, 0));
}

/// The cost of the shortest viable route that carries on from this one, by trying them all.
int shortest_by_brute_force(const Level& level, const RouteQuery& query, Route& route, int& tried) {
    ++tried;
    const int failed = query.longest + 1;
    if (route_cost(route) + level.router.cost_from(route.back()).value_or(failed) > query.longest) {
        return failed;
    }
    if (route.back().tile == level.router.goal()) {
        return covers(work_along(route, level.spots), query.demand) ? route_cost(route) : failed;
    }
    int shortest = failed;
    for (const Heading exit : exits(level.town->roads, route.back())) {
        route.push_back(route.back().then(exit));
        shortest = std::min(shortest, shortest_by_brute_force(level, query, route, tried));
        route.pop_back();
    }
    return shortest;
}

TEST(RouteSearch, FindsWhatTryingEveryRouteFinds) {
    for_all([] {
        const auto level = level_for(any_options());
        const RouteQuery query{level->depot, demand_of(level->incentives),
                               shipped_tuning().route.longest};
        Route start{level->depot};
        int tried = 0;
        const Route found =
            find_viable_route(level->town->roads, level->router, level->spots, query).route;
        require(covers(work_along(found, level->spots), query.demand), "viable");
        require(route_cost(found) == shortest_by_brute_force(*level, query, start, tried),
                "shortest");
    });
}

TEST(RouteSearch, PrunesEvenWhenNoRouteWillDo) {
    const auto level = level_for(options_for("prune", 2, 3));
    const RouteQuery query{.start = level->depot, .demand = {{1000, 0, 0, 0}}, .longest = 5200};
    const RouteFinding finding =
        find_viable_route(level->town->roads, level->router, level->spots, query);
    Route start{level->depot};
    int tried = 0;
    shortest_by_brute_force(*level, query, start, tried);
    EXPECT_TRUE(finding.route.empty());
    EXPECT_LT(10 * finding.extended, tried);
}

TEST(Truck, StaysSmoothAndClearOfCarsHoweverTheLeverIsPulled) {
    for_all([] {
        State state = starting_state(level_for(any_options()));
        benday::Random random(state.town().seed, "lever");
        const int ticks_between_pulls = any_int(12, 500);
        const Truck& truck = state.world.truck;
        for (int tick = 0; tick < 4000 && state.world.ending == Ending::not_yet; ++tick) {
            if (random.below(ticks_between_pulls) == 0) {
                change_way(state, 0, random.percent(50) ? 1 : -1);
            }
            const benday::Pose before = truck.pose;
            drive_truck(state);
            const Tile tile = state.town().roads.tile_at(truck.pose.position);
            require(tile == truck.plan.route()[truck.leg].tile, "on its route");
            require(benday::within(before.position, truck.pose.position, 0.04f), "no jump");
            require(benday::within(before.forward, truck.pose.forward, 0.06f), "no jerk");
            for (const Footprint& car : state.town().plot(tile).cars) {
                require(!car.overlaps(truck_body(truck.pose)), "clear of parked cars");
            }
        }
    });
}

} // namespace
} // namespace oddjobs::bin_day
