#include "benday/play/recording.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace oddjobs::cli {

Output replay(const Arguments& arguments) {
    const std::string& file = arguments.subject;
    const benday::Recording recording = benday::parse_recording(
        benday::read_text(file, benday::largest_recording), file, job_facts);
    const std::unique_ptr<benday::Job> job = arguments.job(recording.job);
    arguments.check_outputs(file);
    for (const std::string& change : changes_since(recording, *job)) {
        warn(fmt::format("{} {}", file, change));
    }

    benday::Session session(job->make(recording.options), {.permits_fire = true});
    session.play_back(recording);
    return play_out(arguments, *job, session,
                    {.ticks = recording.ticks.value_or(benday::endless_ticks)});
}

} // namespace oddjobs::cli
