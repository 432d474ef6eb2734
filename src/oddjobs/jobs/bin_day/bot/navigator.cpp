#include "oddjobs/jobs/bin_day/bot/navigator.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

Navigator::Navigator(const Level& level) : level_(level), route_(level.round) {}

void Navigator::follow(const Sight& sight) {
    const auto here = std::ranges::find(route_, sight.leg);
    if (here == route_.end()) {
        search_again(sight);
    } else {
        route_.erase(route_.begin(), here);
    }
}

std::optional<Heading> Navigator::better_way(const Sight& sight) const {
    if (!sight.fork) {
        return std::nullopt;
    }
    for (std::size_t index = 1; index + 1 < route_.size(); ++index) {
        if (route_[index] == sight.fork->junction) {
            const Heading way = route_[index + 1].heading;
            return way == sight.fork->chosen ? std::nullopt : std::optional(way);
        }
    }
    return std::nullopt;
}

int Navigator::spare_ticks(const Sight& sight) const {
    const int direct = level_.router.cost_from(sight.leg).value_or(0);
    return deadline(sight) - sight.clock -
           level_.driving_ticks(std::max(route_cost(route_), direct));
}

int Navigator::deadline(const Sight& sight) const {
    const bool races = sight.still_needs(Aim::par) && sight.clock < level_.par_ticks;
    return races ? level_.par_ticks : sight.deadline;
}

void Navigator::search_again(const Sight& sight) {
    std::vector<Spot> left;
    for (std::size_t index = 0; index < level_.spots.size(); ++index) {
        if (sight.spots_left[index]) {
            left.push_back(level_.spots[index]);
        }
    }
    Incentives remaining;
    for (std::size_t index = 0; index < remaining.size(); ++index) {
        const Standing& standing = sight.standings[index];
        remaining[index] = {standing.incentive.aim, standing.incentive.need - standing.have};
    }
    constexpr int one_tile = 100;
    const int longest = (deadline(sight) - sight.clock) * one_tile / level_.driving_ticks(one_tile);
    const RouteQuery query{sight.leg, demand_of(remaining), longest};
    route_ = find_viable_route(level_.town->roads, level_.router, left, query).route;
    if (route_.empty()) {
        route_ = {sight.leg};
    }
}

} // namespace oddjobs::bin_day
