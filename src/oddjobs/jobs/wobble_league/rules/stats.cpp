#include "oddjobs/jobs/wobble_league/rules/stats.hpp"

#include "oddjobs/jobs/wobble_league/sports/paint_ball.hpp"

#include <array>

namespace oddjobs::wobble_league {
namespace {

using benday::Report;

constexpr std::array<std::pair<std::string_view, Happening>, 11> counted{
    {{"knocks", Happening::knocked},
     {"swings", Happening::swung},
     {"splashes", Happening::splashed},
     {"strikes", Happening::ball_struck},
     {"goals", Happening::goal},
     {"ring_outs", Happening::ring_out},
     {"dashes", Happening::dashed},
     {"ducks", Happening::ducked},
     {"bites", Happening::bit},
     {"tangles", Happening::tangled},
     {"falls", Happening::fell}}};

Report::List painted_afresh(const State& state) {
    std::array<int, 2> painted{};
    for (const benday::PaintMap& map : state.paint) {
        const benday::PaintMap::Counts counts = map.count_afresh();
        painted[0] += counts[0];
        painted[1] += counts[1];
    }
    return {painted[0], painted[1]};
}

/// 1 while the first seat's team is ahead, and 2 while any other is ahead of it.
Report leader_of(const State& state) {
    const int lead = state.lead_of(0);
    return lead == 0 ? Report() : Report(lead > 0 ? 1 : 2);
}

} // namespace

int shown_points(const State& state, int team) {
    const int points = state.points.at(team);
    return state.paint.empty() ? points : 100 * points / state.pitch->scoring_texels();
}

Report stats_of(const State& state) {
    const std::array<int, 2> cover = cover_of(state);
    const std::span points = std::span(state.points).first(state.fixture.team_count());
    Report::Fields stats{{"score", Report::List{points[0], points[0] - state.lead_of(0)}},
                         {"points", Report::List(points.begin(), points.end())},
                         {"leader", leader_of(state)},
                         {"painted", painted_afresh(state)},
                         {"cover", Report::List{cover[0], cover[1]}},
                         {"texels", state.pitch->scoring_texels()},
                         {"winner", state.winner == nobody ? Report() : Report(state.winner + 1)},
                         {"sudden_death", state.is_sudden_death()}};
    for (const auto& [name, what] : counted) {
        stats.push_back({std::string(name), state.times(what)});
    }
    return stats;
}

} // namespace oddjobs::wobble_league
