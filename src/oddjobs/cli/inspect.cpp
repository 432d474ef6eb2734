#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"

namespace oddjobs::cli {

Output inspect(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Survey survey = arguments.survey(job->facts());
    const std::unique_ptr<benday::Game> game = job->make(arguments.game_options(job->facts()));
    benday::Report::Fields report = name_game(*job, *game);
    for (benday::Report::Field& field : game->inspect(survey)) {
        report.push_back(std::move(field));
    }
    return report;
}

/// A player's own file is no place that can be given by name, so it is left out.
Output list_jobs(const Arguments& /*arguments*/) {
    using benday::Report;
    const auto list = [](std::vector<std::string_view> names) {
        std::erase(names, benday::own_place);
        return Report::List(names.begin(), names.end());
    };
    Report::Fields jobs;
    for (const JobModule& job : job_modules()) {
        const benday::JobFacts& facts = job.facts();
        jobs.push_back({std::string(facts.name), Report::Fields{{"rules", facts.rules},
                                                                {"places", list(facts.places)},
                                                                {"modes", list(facts.modes)},
                                                                {"twists", list(facts.twists)}}});
    }
    return Report::Fields{{"jobs", std::move(jobs)}};
}

} // namespace oddjobs::cli
