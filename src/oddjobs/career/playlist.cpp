#include "oddjobs/career/playlist.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/random.hpp"
#include "oddjobs/career/job_career.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace oddjobs {
namespace {

std::vector<PartyRound> rounds_of(const PartyLap& lap) {
    std::vector<PartyRound> rounds;
    for (const JobModule& job : job_modules()) {
        BENDAY_ASSERT(job.career().plan_party_round != nullptr);
        const std::string name(job.facts().name);
        PartyRound round{.job = name, .options = default_options(job.facts()), .subject = name};
        round.options.seed =
            benday::seed_from(fmt::format("{} {} {}", lap.plan.seed, name, lap.number));
        round.options.seats = benday::most_seats;
        round.options.difficulty = lap.plan.difficulty;
        round.options.season = lap.plan.season;
        job.career().plan_party_round(round, lap);
        rounds.push_back(std::move(round));
    }
    return rounds;
}

} // namespace

std::string PartyLap::in_turn(std::span<const std::string_view> names) const {
    const auto count = static_cast<int>(names.size());
    const int first = benday::Random(plan.seed, names.front()).below(count);
    return std::string(names[(first + number) % count]);
}

std::vector<PartyRound> make_playlist(const PartyPlan& plan, const Save& save) {
    std::vector<PartyRound> playlist;
    for (int lap = 0; lap < plan.laps; ++lap) {
        std::vector<PartyRound> rounds = rounds_of({plan, save, lap});
        benday::Random(plan.seed, "playlist", lap).shuffle(rounds);
        if (!playlist.empty() && playlist.back().job == rounds.front().job) {
            std::swap(rounds.front(), rounds.back());
        }
        playlist.insert(playlist.end(), rounds.begin(), rounds.end());
    }
    return playlist;
}

} // namespace oddjobs
