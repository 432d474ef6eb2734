#include "benday/core/text.hpp"
#include "command_line/progress.hpp"
#include "oddjobs/career/open_jobs.hpp"
#include "oddjobs/career/party/choices.hpp"
#include "oddjobs/career/party/round.hpp"
#include "oddjobs/career/save.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace oddjobs::cli {
namespace {

using benday::Report;

PartyPlan plan_from(const Arguments& arguments) {
    // The seed and the difficulty are checked as any job's are.
    const benday::Options options = arguments.game_options(job_modules().front().facts());
    PartyPlan plan{.seed = options.seed,
                   .rounds = command_line::parse_count("--rounds", arguments.rounds.value_or("5"),
                                                       1, most_party_rounds),
                   .difficulty = options.difficulty};
    const std::string without = arguments.without.value_or("");
    for (const std::string_view word : benday::split(without, ", ")) {
        const int job = command_line::as_usage(
            [&] { return benday::require_name("each of --without", word, job_names()); });
        plan.jobs_off.emplace(job_names().at(job));
    }
    if (plan.jobs_off.size() == job_names().size()) {
        throw UsageError("--without must leave at least one job");
    }
    return plan;
}

Report list_of(const BySeat& numbers) {
    return Report::List(numbers.begin(), numbers.end());
}

/// Returns the ticks that it took.
int play_round(PartyNight& night, const PartyRound& round, const OpenJobs& jobs,
               const std::vector<benday::Skill>& skills) try {
    benday::Session session(jobs.named(round.kind().job).make(round.options),
                            round.session_settings(skills));
    const Chronicle chronicle = round.play_out(session);
    finish_round(night, round, session.game(), chronicle, {});
    return session.game().tick();
} catch (const benday::Error& problem) {

    throw benday::Error(
        fmt::format("round {}, {}: {}", round.number, round.kind().name, problem.what()));
}

Report report_round(const PartyNight& night, const PartyRound& round, int ticks) {
    Report::List team;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        team.emplace_back(round.kind().line_up == LineUp::each
                              ? seat + 1
                              : benday::Teams::of(round.options).team_of(seat) + 1);
    }
    Report card;
    if (const std::optional<Card>& played = round.booking.card) {
        card =
            Report::Fields{{"name", handicap_names.at(static_cast<std::size_t>(played->handicap))},
                           {"seat", played->seat + 1}};
    }
    return Report::Fields{{"job", round.kind().job},
                          {"round", round.kind().name},
                          {"sides", team},
                          {"card", card},
                          {"ticks", ticks},
                          {"counts", list_of(night.scores.back().counts)},
                          {"points", list_of(night.scores.back().points)},
                          {"totals", list_of(night.totals())}};
}

} // namespace

Output party(const Arguments& arguments) {
    PartyNight night{.plan = plan_from(arguments)};
    const std::vector<benday::Skill> skills = arguments.skills(benday::most_seats);
    arguments.warn_of_misnamed_files();
    const OpenJobs jobs(arguments.folders());
    Report::List rounds;
    book_unchosen_round(night);
    while (!night.is_over()) {
        if (!night.next) {
            const Choices choices = choices_for(night);
            night.next = choices.bookings.at(bots_choice(night, choices));
        }
        const PartyRound round = next_round(night, {});
        const int ticks = play_round(night, round, jobs, skills);
        rounds.push_back(report_round(night, round, ticks));
        command_line::show_progress("Round", std::min(round.number, round.rounds), round.rounds);
    }
    Report::List awards;
    for (const Award& award : night.awards()) {
        awards.emplace_back(
            Report::Fields{{"for", award.feat}, {"seat", award.seat + 1}, {"times", award.count}});
    }
    return Report::Fields{{"seed", night.plan.seed},
                          {"winner", night.winner() + 1},
                          {"rounds", rounds},
                          {"awards", awards}};
}

} // namespace oddjobs::cli
