#include "benday/play/match.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/shell/tape.hpp"

namespace oddjobs::cli {

Output run(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Options options = arguments.game_options(job->facts());
    const std::vector<benday::Skill> skills = arguments.skills(options.seats);
    arguments.check_outputs();
    Tape tape(arguments.record);

    benday::Match match(job->make(options), skills);
    benday::Match::People people;
    if (arguments.idle) {
        people.fill(benday::Input{});
    }
    tape.start(*job, match.game());
    benday::Report report =
        play_out(arguments, *job, match.game(), {.by_bots = !arguments.idle}, [&] {
            const int tick = match.game().tick();
            tape.add(tick, match.step(people));
        });
    tape.save();
    return report;
}

} // namespace oddjobs::cli
