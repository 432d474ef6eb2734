#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/play/recording.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/cli/rollback_check.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/file_recorder.hpp"
#include "oddjobs/screens/story/kept_games.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace oddjobs::cli {
namespace {

/// A whole recording of the same job will do too. Its options are not used.
std::vector<benday::Cue> read_inputs(const std::string& file, std::string_view job, int seats) {
    const std::string text = benday::read_text(file, benday::largest_recording);
    std::vector<benday::Cue> cues;
    if (benday::is_recording(text)) {
        benday::Recording recording = benday::parse_recording(text, file, job_facts);
        if (recording.job != job || recording.options.seats > seats) {
            throw benday::Error(file,
                                fmt::format("is a recording of {} with {} seats, not of {} with {}",
                                            recording.job, recording.options.seats, job, seats));
        }
        cues = std::move(recording.cues);
    } else {
        cues = benday::parse_cues(text, file, seats);
    }
    if (cues.empty()) {
        warn(file + " has no inputs, so it plays no seat");
    }
    return cues;
}

} // namespace

Output run(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Options options = arguments.game_options(job->facts());
    const std::vector<benday::Skill> skills = arguments.skills(options.seats);
    const std::vector<benday::Cue> cues =
        arguments.inputs ? read_inputs(*arguments.inputs, job->facts().name, options.seats)
                         : std::vector<benday::Cue>{};
    arguments.check_outputs(arguments.inputs);

    FileRecorder recorder(arguments.record);
    benday::Session session(job->make(options), {.skills = skills, .permits_fire = true});
    for (int seat = 0; seat < options.seats; ++seat) {
        if (arguments.idle || std::ranges::count(cues, seat, &benday::Cue::seat) > 0) {
            session.set_source(seat, std::make_unique<benday::RecordedSource>(cues, seat));
        }
    }
    recorder.start(*job, session.game());
    session.add_listener([&recorder](int tick, std::span<const benday::Input> inputs) {
        recorder.add(tick, inputs);
    });

    Playing playing{.by_bots = !arguments.idle};
    std::unique_ptr<RollbackCheck> check;
    if (arguments.check_rollback) {
        check = std::make_unique<RollbackCheck>(*job, session);
        playing.before_tick = [&check] {
            check->before_tick();
        };
    }
    benday::Report report = play_out(arguments, *job, session, playing);
    recorder.save();
    if (check) {
        check->compare();
        report["rollbacks"] = session.rollbacks();
    }
    return report;
}

Output replay(const Arguments& arguments) {
    const std::string& file = arguments.subject;
    const benday::Recording recording = read_recording(file);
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
