#include "benday/core/hash.hpp"
#include "benday/play/recording.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/jobs/jobs.hpp"

#include <fmt/core.h>

namespace oddjobs::cli {
namespace {

void warn_of_changes(const std::string& file, const benday::Recording& recording,
                     const benday::Job& job) {
    if (recording.rules != job.facts().rules) {
        fmt::print(
            stderr,
            "oddjobs: warning: {} was made under rules {}, not {}, and may end differently\n", file,
            recording.rules, job.facts().rules);
    }
    if (!recording.tuning.empty() && recording.tuning != benday::hash_digits(job.tuning_hash())) {
        fmt::print(stderr,
                   "oddjobs: warning: {} was made with other tuning, and may end differently\n",
                   file);
    }
}

} // namespace

Output replay(const Arguments& arguments) {
    const std::string& file = arguments.subject;
    const benday::Recording recording = benday::parse_recording(
        benday::read_text(file, benday::largest_recording), file, job_facts);
    const std::unique_ptr<benday::Job> job = open_job(recording.job, arguments.folders());
    warn_of_changes(file, recording, *job);

    const std::unique_ptr<benday::Game> game = job->make(recording.options);
    benday::Playback playback(recording);
    return play_out(arguments, *job, *game, false,
                    [&] { game->step(playback.inputs_at(game->tick())); });
}

} // namespace oddjobs::cli
