#include "oddjobs/jobs/bin_day/reports.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Report;

/// To a tenth of a millimetre.
double metres(float length) {
    constexpr double steps = 10'000;
    return std::round(length * steps) / steps;
}

Report report_point(vec2 point) {
    return Report::List{metres(point.x), metres(point.y)};
}

Report report_points(std::span<const vec2> points) {
    Report::List list;
    for (const vec2 point : points) {
        list.push_back(report_point(point));
    }
    return list;
}

Report report_route(const Route& route) {
    Report::List list;
    for (const Leg leg : route) {
        list.emplace_back(Report::List{leg.tile.x, leg.tile.y});
    }
    return list;
}

} // namespace

Report report_stats(const State& state) {
    Report::List incentives;
    for (const Standing& standing : standings(state)) {
        incentives.emplace_back(Report::Fields{{"kind", name_of(standing.incentive.aim)},
                                               {"need", standing.incentive.need},
                                               {"have", standing.have},
                                               {"met", standing.met}});
    }
    const Tally& tally = state.world.tally;
    return Report::Fields{
        {"incentives", incentives},         {"arrived", state.world.ending == Ending::arrived},
        {"bins", tally.done[Work::bin]},    {"skips", tally.done[Work::skip]},
        {"fires", tally.done[Work::fire]},  {"pests", tally.done[Work::pest]},
        {"long_throws", tally.long_throws}, {"passes", tally.passes},
        {"knock_outs", tally.knock_outs},   {"pay", pay_slip(state).total()},
        {"rewinds", state.ledger.rewinds},  {"sofas", tally.done[Work::sofa]},
        {"best_streak", tally.best_streak}, {"accidents", tally.all_accidents()},
        {"passed", may_go_on(state)}};
}

Report::Fields report_level(const Level& level, int attempts) {
    const std::vector<std::string> rows = level.town->roads.rows();
    Report::List parked;
    for (const Footprint& car : level.town->parked_cars()) {
        parked.push_back(report_points(car.corners()));
    }
    Report::List incentives;
    for (const Incentive& incentive : level.incentives) {
        incentives.emplace_back(
            Report::Fields{{"kind", name_of(incentive.aim)}, {"need", incentive.need}});
    }
    Report::List work;
    for (const Spot& spot : level.spots) {
        work.emplace_back(
            Report::Fields{{"kind", name_of(spot.work)}, {"at", report_point(spot.position)}});
    }
    const Truck truck = truck_at_depot(level);
    return {{"attempts", attempts},
            {"incentives", incentives},
            {"par_seconds", level.par_ticks / benday::ticks_per_second},
            {"limit_seconds", level.limit_ticks / benday::ticks_per_second},
            {"tile", metres(tile_size)},
            {"roads", Report::List(rows.begin(), rows.end())},
            {"route", report_route(truck.plan.route())},
            {"viable_route", report_route(level.round)},
            {"truck",
             Report::Fields{{"length", metres(truck_size.x)}, {"width", metres(truck_size.y)}}},
            {"track", report_points(truck.plan.track().points())},
            {"parked", parked},
            {"work", work}};
}

} // namespace oddjobs::bin_day
