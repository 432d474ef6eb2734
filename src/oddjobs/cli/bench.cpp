#include "benday/play/match.hpp"
#include "command_line/progress.hpp"
#include "oddjobs/cli/commands.hpp"
#include "oddjobs/cli/play_out.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::cli {
namespace {

using benday::Match;
using benday::Report;
using command_line::percentile;

/// Frames are timed in runs, each after one that is not. That one absorbs what only the jump to a
/// new part of the level costs.
constexpr int frames_per_run = 10;

/// Timing each pass slows a frame down, so that is done on a few more at the end of each run.
constexpr int frames_timed_by_pass = 3;

/// Each pass's times, in the order in which the passes first came.
class PassTimes {
public:
    void add(std::string_view pass, double milliseconds) {
        auto found = std::ranges::find(passes_, pass, &Pass::name);
        (found == passes_.end() ? passes_.emplace_back(Pass{pass}) : *found)
            .times.push_back(milliseconds);
    }

    /// The medians, to a hundredth of a millisecond.
    Report report() const {
        Report::Fields medians;
        for (const auto& [name, times] : passes_) {
            medians.push_back({std::string(name), std::round(100 * percentile(times, 50)) / 100});
        }
        return medians;
    }

private:
    struct Pass {
        std::string_view name;
        std::vector<double> times;
    };

    std::vector<Pass> passes_;
};

int length_in_ticks(Match match) {
    while (!match.is_over() && match.game().tick() < benday::endless_ticks) {
        match.step();
    }
    return match.game().tick();
}

} // namespace

Output bench(const Arguments& arguments) {
    const std::unique_ptr<benday::Job> job = arguments.job();
    const benday::Options options = arguments.game_options(job->facts());
    const std::vector<benday::Skill> skills = arguments.skills(options.seats);
    const int frames = arguments.frame_count();
    const benday::Locale locale = arguments.locale();
    Stage stage(arguments.folders(), locale, arguments.stage_settings(true));
    stage.set_locale(locale, wording_for(*job, options));

    Match match(job->make(options), skills);
    const int length = length_in_ticks(Match(job->make(match.game().options()), skills));
    const std::unique_ptr<benday::View> view = match.game().make_view();
    view->finish_loading();
    stage.prepare(*view, stage.begin());
    const auto tick = [&] {
        match.step();
        view->advance();
    };
    const auto whole_frame = [&] {
        tick();
        view->draw(stage.begin());
        const benday::DrawCounts counts = stage.draw();
        benday::Renderer::finish();
        return counts;
    };

    std::vector<double> times;
    std::vector<int> triangles;
    std::vector<int> draws;
    PassTimes passes;
    const auto time_passes = [&] {
        for (int frame = 0; frame < frames_timed_by_pass; ++frame) {
            passes.add("tick", command_line::milliseconds_for(tick));
            passes.add("view", command_line::milliseconds_for([&] { view->draw(stage.begin()); }));
            for (const benday::PassTime& pass : stage.time_passes()) {
                passes.add(pass.name, pass.milliseconds);
            }
        }
    };
    const int runs = (frames + frames_per_run - 1) / frames_per_run;
    for (int frame = 0; frame < frames; ++frame) {
        if (frame % frames_per_run == 0) {
            const int run = frame / frames_per_run;
            while (match.game().tick() < (run + 0.5) * length / runs && !match.is_over()) {
                tick();
            }
            whole_frame();
        }
        benday::DrawCounts counts;
        times.push_back(command_line::milliseconds_for([&] { counts = whole_frame(); }));
        triangles.push_back(counts.triangles);
        draws.push_back(counts.draws);
        if ((frame + 1) % frames_per_run == 0 || frame + 1 == frames) {
            time_passes();
        }
        command_line::show_progress("Frame", frame + 1, frames);
    }

    Report::Fields report = name_game(*job, match.game());
    report.push_back({"frames", frames});
    report.push_back({"frame_ms", command_line::report_times(times)});
    report.push_back({"triangles", percentile(triangles, 50)});
    report.push_back({"draws", percentile(draws, 50)});
    report.push_back({"pass_ms", passes.report()});
    return report;
}

} // namespace oddjobs::cli
