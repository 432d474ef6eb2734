#include "oddjobs/jobs/dust_up/rules/stats.hpp"

#include "oddjobs/jobs/dust_up/rules/knocks.hpp"
#include "oddjobs/jobs/dust_up/rules/scoring.hpp"

namespace oddjobs::dust_up {

using benday::Report;

Report stats_of(const State& state, const Score& score) {
    Report::Fields meters;
    for (const Side side : both_sides) {
        meters.push_back({std::string(side_names.at(index_of(side))), percent_of(state, side)});
    }
    const std::optional<Side> leader = leader_of(state);
    const int leading_team = leader == state.aliens.front().side ? 1 : 2;
    return Report::Fields{
        {"winner", state.winner ? Report(side_names.at(index_of(*state.winner))) : Report()},
        {"leader", leader ? Report(leading_team) : Report()},
        {"knockout", state.times(Happening::knocked_out) > 0},
        {"laps", state.times(Happening::crossed_seam)},
        {"meters", std::move(meters)},
        {"score", score.text()},
        {"clashes", count_clashes(state)},
        {"dodges", state.times(Happening::dodged)},
        {"broken", state.times(Happening::broke)},
        {"cleaned", state.times(Happening::cleaned)},
        {"longest_chain", state.longest_chain},
        {"emptied", state.emptied},
        {"prizes", state.times(Happening::prize_won)},
        {"rides", state.times(Happening::rode)},
        {"boosts", state.times(Happening::boosted)},
        {"whirls", state.times(Happening::whirled)},
        {"bubbles", state.times(Happening::bubbled)},
        {"bounces", state.times(Happening::bounced)}};
}

Report::Fields describe_house(const State& state) {
    const auto in_metres = [](ivec2 point) {
        return Report::List{point.x / 1000.0, point.y / 1000.0};
    };
    Report::List things;
    for (const Thing& thing : state.things) {
        things.emplace_back(
            Report::Fields{{"kind", thing.facts().name},
                           {"at", in_metres(thing.at)},
                           {"health", thing.health},
                           {"worth", thing.facts().worth},
                           {"room", state.house.rooms.at(state.house.room_at(thing.at)).name}});
    }
    return {{"length", state.house.ring.length / 1000}, {"things", std::move(things)}};
}

} // namespace oddjobs::dust_up
