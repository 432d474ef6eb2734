#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/screens/file_recorder.hpp"

namespace oddjobs::cli {

Output run(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Options options = arguments.game_options(job->facts());
    const std::vector<benday::Skill> skills = arguments.skills(options.seats);
    arguments.check_outputs();
    FileRecorder recorder(arguments.record);
    benday::Session session(job->make(options), {.skills = skills, .permits_fire = true});
    if (arguments.idle) {
        session.play_back({});
    }
    recorder.start(*job, session.game());
    session.add_listener([&recorder](int tick, std::span<const benday::Input> inputs) {
        recorder.add(tick, inputs);
    });
    benday::Report report = play_out(arguments, *job, session, {.by_bots = !arguments.idle});
    recorder.save();
    return report;
}

} // namespace oddjobs::cli
