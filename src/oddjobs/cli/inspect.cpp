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

} // namespace oddjobs::cli
