#include "oddjobs/jobs/bin_day/level/level.hpp"

#include "benday/core/clock.hpp"
#include "benday/play/sides.hpp"
#include "oddjobs/jobs/bin_day/level/laying.hpp"
#include "oddjobs/jobs/bin_day/level/reach.hpp"
#include "oddjobs/jobs/bin_day/level/scatter.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Random;
using benday::ticks_per_second;

constexpr int widest_district = 14; ///< Tiles.

/// Picks a straight tile with no car on it for the goal, and a dead end at a fitting distance for
/// the depot.
std::optional<Level> pick_ends(const std::shared_ptr<const Town>& town, const Tuning& tuning,
                               Random& random) {
    const RoadGrid& roads = town->roads;
    std::vector<Tile> straights = roads.road_tiles();
    std::erase_if(straights, [&](Tile tile) {
        return roads.shape(tile) != RoadShape::straight || !town->plot(tile).cars.empty();
    });
    benday::Router router(roads, random.pick(straights));

    std::vector<Leg> depots = depots_for(roads, router, tuning.route.shortest);
    std::erase_if(depots,
                  [&](Leg depot) { return router.cost_from(depot) > tuning.route.longest_direct; });
    if (depots.empty()) {
        return std::nullopt;
    }
    return Level{
        .town = town, .tuning = tuning, .depot = random.pick(depots), .router = std::move(router)};
}

Level pick_goal(const std::shared_ptr<const Town>& town, const Tuning& tuning, const Reach& reach,
                Random& random) {
    return {.town = town,
            .tuning = tuning,
            .depot = reach.start,
            .router = {town->roads, random.pick(reach.goals)}};
}

/// Wanders from the depot without crossing its own way or growing too long. It may get stuck short
/// of the goal.
Route wander(const Level& level, Random& random) {
    Route route{level.depot};
    while (route.back().tile != level.router.goal()) {
        const Leg leg = route.back();
        std::vector<Heading> ways = exits(level.town->roads, leg);
        std::erase_if(ways, [&](Heading exit) {
            const std::optional<int> rest = level.router.cost_from(leg.then(exit));
            const int cost = route_cost(route) + crossing_cost(leg, exit);
            return !rest || cost + *rest > level.tuning.route.longest ||
                   passes(route, leg.then(exit).tile);
        });
        if (ways.empty()) {
            break;
        }
        route.push_back(leg.then(random.pick(ways)));
    }
    return route;
}

/// A way to the goal that is mostly on other streets than the direct one.
std::optional<Route> pick_detour(const Level& level, const Route& direct, Random& random) {
    constexpr int tries = 12;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Route route = wander(level, random);
        const auto shared =
            std::ranges::count_if(route, [&](Leg leg) { return passes(direct, leg.tile); });
        if (route.back().tile == level.router.goal() && 2 * shared < std::ssize(route)) {
            return route;
        }
    }
    return std::nullopt;
}

District district_round(const Route& one, const Route& other) {
    District district{.first = one.front().tile, .last = one.front().tile};
    for (const Route* route : {&one, &other}) {
        for (const Leg leg : *route) {
            district.first = glm::min(district.first, leg.tile - 1);
            district.last = glm::max(district.last, leg.tile + 1);
        }
    }
    return district;
}

/// A route must hold a little more than the incentives need, or one slip would lose the level.
WorkCount with_spare(const WorkCount& demand, const WorkCount& most) {
    WorkCount more;
    for (const Work work : all_work) {
        more[work] = std::min(demand[work] + (demand[work] + 5) / 6, most[work]);
    }
    return more;
}

/// People need time to read the map and reach the lever before the first turn that matters.
bool starts_alike(const Route& round, const Route& direct) {
    constexpr int legs = 4;
    return std::ranges::mismatch(round, direct).in1 - round.begin() >= legs;
}

void set_times(Level& level, float slack) {
    const WorkCount demand = demand_of(level.incentives);
    int allowance = 0;
    for (const Work work : all_work) {
        allowance += demand[work] * level.tuning.allowance_ticks[work];
    }
    const int ticks = level.driving_ticks(route_cost(level.round)) + allowance / level.seats;
    const int par_seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
    level.par_ticks = par_seconds * ticks_per_second;
    level.limit_ticks =
        static_cast<int>(static_cast<float>(par_seconds) * slack) * ticks_per_second;
    for (Incentive& incentive : level.incentives) {
        if (incentive.aim == Aim::par) {
            incentive.need = par_seconds;
        }
    }
}

/// Lays out the work and the incentives, and says whether they make a level of the right shape.
bool plan_round(Level& level, const Reach& reach, const Tuning::Difficulty& difficulty,
                bool must_steer, Random& random) {
    const Route direct = level.router.route_from(level.depot);
    const std::optional<Route> intended = must_steer ? pick_detour(level, direct, random) : direct;
    if (!intended) {
        return false;
    }
    // A compact district makes for a winding round, and a minimap that can be read.
    level.district = district_round(direct, *intended);
    const Tile span = level.district.last - level.district.first + 1;
    if (std::max(span.x, span.y) > widest_district && !level.town->depot) {
        return false;
    }
    lay_work(level, *intended, reach.unreachable, difficulty, random);

    const WorkCount supply = work_along(*intended, level.spots);
    const auto incentives = draw_incentives(random, supply, level.seats, difficulty.need_percent);
    if (!incentives) {
        return false;
    }
    level.incentives = *incentives;
    const WorkCount demand = demand_of(level.incentives);
    if (covers(work_along(direct, level.spots), demand) == must_steer) {
        return false;
    }

    const RouteQuery query{level.depot, with_spare(demand, supply), level.tuning.route.longest};
    level.round = must_steer
                      ? find_viable_route(level.town->roads, level.router, level.spots, query).route
                      : direct;
    if (!starts_alike(level.round, direct)) {
        return false;
    }
    const std::span first_half = std::span(level.round).first(level.round.size() / 2);
    if (covers(work_along(first_half, level.spots), demand) && !level.town->has_placed_work()) {
        return false;
    }
    set_times(level, difficulty.slack);
    return true;
}

/// Fills the truck's own way with far more work than any crew could do, and asks for more still.
void raise_storm(Level& level, Random& random) {
    const Tuning::Storm& storm = level.tuning.storm;
    level.round = level.router.route_from(level.depot);
    std::vector<Tile> tiles;
    tiles.reserve(level.round.size());
    for (const Leg leg : level.round) {
        tiles.push_back(leg.tile);
    }
    level.spots = scatter_work(*level.town, tiles, storm.work, random);
    const auto demand = [&](Aim aim, Work work) {
        return Incentive{aim, storm.work[work] * storm.need_percent / 100};
    };
    level.incentives = {demand(Aim::bins, Work::bin), demand(Aim::fires, Work::fire),
                        demand(Aim::pests, Work::pest)};
    level.pieces = {Piece::pests, Piece::fires};
    level.yards.clear();
    level.extras.truck.add(PowerUp::time_machine);
}

int easings_for(int attempt) {
    constexpr int full_strength_attempts = 2;
    constexpr int most_steps = 10;
    return std::clamp(attempt + 1 - full_strength_attempts, 0, most_steps);
}

/// Each step thins the work and lowers the needs.
Tuning::Difficulty eased(Tuning::Difficulty difficulty, int steps) {
    constexpr int least_need_percent = 60;
    for (int& hundredths : difficulty.hundredths_per_seat.values) {
        hundredths -= hundredths * steps * 7 / 100;
    }
    const int floor = std::min(difficulty.need_percent, least_need_percent);
    difficulty.need_percent = std::max(difficulty.need_percent - 3 * steps, floor);
    return difficulty;
}

} // namespace

bool Level::has_levers() const {
    return !is_parked && !scramble;
}

benday::SeatSet Level::side_of(int seat) const {
    return scramble ? benday::side_of(scramble->teams, seat) : benday::every_seat;
}

int Level::place_of(int seat) const {
    return scramble ? scramble->places.at(seat) : seat;
}

bool Level::is_paymaster(int seat) const {
    if (!scramble || scramble->kind != Scramble::Kind::payday) {
        return false;
    }
    const int odds = scramble->teams.odds_against(seat);
    return odds > 0 || (odds == 0 && scramble->teams.team_of(seat) == 0);
}

int Level::driving_ticks(int cost) const {
    const float metres = static_cast<float>(cost) * tile_size / 100;
    return benday::to_ticks(metres / tuning.truck.speed);
}

std::shared_ptr<const Level> make_level(const std::shared_ptr<const Town>& town,
                                        const Tuning& tuning, const benday::Options& options,
                                        int attempt) {
    constexpr int most_drafts = 200;
    const Tuning::Difficulty difficulty =
        eased(tuning.difficulties.at(options.difficulty - 1), easings_for(attempt));
    const bool must_steer = options.difficulty >= steering_difficulty;
    const Pieces pieces =
        Pieces::for_day(town->place, options.difficulty, Random(options.seed, "pieces"));
    const Reach reach(*town, tuning);
    if (town->depot && reach.fault) {
        return nullptr;
    }
    for (int draft = 0; draft < most_drafts; ++draft) {
        Random ends(options.seed, fmt::format("ends {}", attempt), draft);
        Random work(options.seed, fmt::format("work {}", attempt), draft);
        std::optional<Level> level =
            town->depot ? pick_goal(town, tuning, reach, ends) : pick_ends(town, tuning, ends);
        if (!level) {
            continue;
        }
        level->seats = options.seats;
        level->extras = read_extras(options);
        level->extra_time = benday::extra_time_extra().in(options).value_or(0);
        level->pieces = pieces;
        level->easings = easings_for(attempt);
        if (plan_round(*level, reach, difficulty, must_steer, work)) {
            if (level->extras.story == Story::storm) {
                raise_storm(*level, work);
            }
            plant_hedges(*level);
            return std::make_shared<const Level>(std::move(*level));
        }
    }
    return nullptr;
}

} // namespace oddjobs::bin_day
