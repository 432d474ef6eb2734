#include "oddjobs/jobs/bin_day/level/route_search.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace oddjobs::bin_day {
namespace {

/// A route so far: its last leg, and the partial route before that.
struct Partial {
    Leg leg;
    int before = -1;
    int cost = 0;
    WorkCount passed; ///< Capped at the demand, since more is no better.
};

class Search {
public:
    Search(const RoadGrid& roads, const benday::Router& router, std::span<const Spot> spots,
           const RouteQuery& query)
        : roads_(roads), router_(router), query_(query), work_by_tile_(roads.tile_count()) {
        for (const Spot& spot : spots) {
            work_by_tile_[roads.index_of(spot.tile)][spot.work] += spot.is_counted_on() ? 1 : 0;
        }
    }

    RouteFinding run() {
        RouteFinding finding;
        offer({.leg = query_.start});
        while (!frontier_.empty()) {
            const int index = frontier_.top().second;
            frontier_.pop();
            const Partial partial = partials_[index];
            if (partial.leg.tile == router_.goal()) {
                if (covers(partial.passed, query_.demand)) {
                    finding.route = route_of(index);
                    break;
                }
            } else if (keep(partial)) {
                ++finding.extended;
                extend(index);
            }
        }
        return finding;
    }

private:
    void extend(int index) {
        const Partial from = partials_[index];
        for (const Heading exit : exits(roads_, from.leg)) {
            offer({.leg = from.leg.then(exit),
                   .before = index,
                   .cost = from.cost + crossing_cost(from.leg, exit),
                   .passed = from.passed});
        }
    }

    void offer(Partial partial) {
        const std::optional<int> rest = router_.cost_from(partial.leg);
        if (!rest || partial.cost + *rest > query_.longest) {
            return;
        }
        if (!has_visited(partial.before, partial.leg.tile)) {
            const WorkCount& here = work_by_tile_[roads_.index_of(partial.leg.tile)];
            for (const Work work : all_work) {
                partial.passed[work] =
                    std::min(partial.passed[work] + here[work], query_.demand[work]);
            }
        }
        frontier_.emplace(partial.cost + *rest, static_cast<int>(partials_.size()));
        partials_.push_back(partial);
    }

    /// Partial routes reach a leg cheapest first, so an earlier one with as much work is better.
    bool keep(const Partial& partial) {
        std::vector<WorkCount>& earlier = kept_[leg_index(roads_, partial.leg)];
        const auto is_as_good = [&](const WorkCount& passed) {
            return covers(passed, partial.passed);
        };
        if (std::ranges::any_of(earlier, is_as_good)) {
            return false;
        }
        earlier.push_back(partial.passed);
        return true;
    }

    bool has_visited(int index, Tile tile) const {
        while (index >= 0 && partials_[index].leg.tile != tile) {
            index = partials_[index].before;
        }
        return index >= 0;
    }

    Route route_of(int index) const {
        Route route;
        for (; index >= 0; index = partials_[index].before) {
            route.push_back(partials_[index].leg);
        }
        std::ranges::reverse(route);
        return route;
    }

    using LengthAndIndex = std::pair<int, int>;

    const RoadGrid& roads_;
    const benday::Router& router_;
    RouteQuery query_;
    std::vector<WorkCount> work_by_tile_;
    std::vector<Partial> partials_;
    std::map<int, std::vector<WorkCount>> kept_;
    std::priority_queue<LengthAndIndex, std::vector<LengthAndIndex>, std::greater<>> frontier_;
};

} // namespace

bool passes(std::span<const Leg> route, Tile tile) {
    return std::ranges::find(route, tile, &Leg::tile) != route.end();
}

WorkCount work_along(std::span<const Leg> route, std::span<const Spot> spots) {
    WorkCount count;
    for (const Spot& spot : spots) {
        if (spot.is_counted_on() && passes(route, spot.tile)) {
            ++count[spot.work];
        }
    }
    return count;
}

std::vector<Route> all_routes(const RoadGrid& roads, const benday::Router& router, Leg start,
                              int longest) {
    constexpr int most_steps = 8000;
    std::vector<Route> found;
    std::vector<Route> open{{start}};
    for (int step = 0; step < most_steps && !open.empty(); ++step) {
        const Route route = std::move(open.back());
        open.pop_back();
        if (route.back().tile == router.goal()) {
            found.push_back(route);
            continue;
        }
        for (const Heading exit : exits(roads, route.back())) {
            Route longer = route;
            const Leg next = longer.emplace_back(route.back().then(exit));
            const bool is_new = std::ranges::count(route, next.tile, &Leg::tile) == 0;
            if (is_new &&
                route_cost(longer) + router.cost_from(next).value_or(longest) <= longest) {
                open.push_back(std::move(longer));
            }
        }
    }
    return found;
}

RouteFinding find_viable_route(const RoadGrid& roads, const benday::Router& router,
                               std::span<const Spot> spots, const RouteQuery& query) {
    return Search(roads, router, spots, query).run();
}

std::vector<Leg> depots_for(const RoadGrid& roads, const benday::Router& router, int shortest) {
    std::vector<Leg> depots;
    for (const Tile tile : roads.road_tiles()) {
        for (const Heading heading : benday::all_headings) {
            if (roads.shape(tile) == RoadShape::dead_end && roads.leads(tile, heading) &&
                router.cost_from({tile, heading}) >= shortest) {
                depots.push_back({tile, heading});
            }
        }
    }
    return depots;
}

} // namespace oddjobs::bin_day
