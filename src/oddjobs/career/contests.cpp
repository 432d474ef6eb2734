#include "oddjobs/career/contests.hpp"

#include "oddjobs/career/calendar.hpp"
#include "oddjobs/career/save.hpp"

#include <algorithm>

namespace oddjobs {

BySkill read_by_skill(const benday::Entry& entry) {
    BySkill counts{};
    for (std::size_t skill = 0; skill < counts.size(); ++skill) {
        counts.at(skill) = entry[benday::skill_names.at(skill)].whole(0, most_count, 0);
    }
    return counts;
}

void write_by_skill(benday::Report& to, const BySkill& counts) {
    for (std::size_t skill = 0; skill < counts.size(); ++skill) {
        to[benday::skill_names.at(skill)] = std::min(counts.at(skill), most_count);
    }
}

RoundPlayed round_played(const benday::Game& game, benday::SeatSet people, benday::Skill skill) {
    const benday::Result result = game.result();
    return {.options = game.options(),
            .winners = result.winners,
            .people = people,
            .skill = skill,
            .ticks = game.tick(),
            .time = time_now(),
            .scores = result.scores};
}

} // namespace oddjobs
