#include "benday/core/clock.hpp"
#include "benday/play/match.hpp"
#include "oddjobs/jobs/bin_day/level/extras.hpp"
#include "oddjobs/module/job_list.hpp"
#include "oddjobs/screens/stage.hpp"
#include "support/support.hpp"

#include <fmt/core.h>

namespace oddjobs {
namespace {

/// Bots play levels, of which a frame is drawn every few seconds.
class Frames : public testing::Test {
public:
    void expect_lean_frames(std::string_view job_name, const benday::Options& options,
                            const benday::Command& command = {}) {
        constexpr int between_frames = benday::to_ticks(1.7f);
        constexpr int longest = benday::to_ticks(75);
        constexpr int most_draws = 150;
        SCOPED_TRACE(
            fmt::format("{} {} {} {}", job_name, options.place, options.mode, options.season));
        const std::unique_ptr<benday::Job> job = open_job(job_name, folders);
        benday::Match match(job->make(options));
        const std::unique_ptr<benday::View> view = match.game().make_view();
        // A stage of its own, so that no other level has compiled anything for it.
        Stage stage(folders, locale, {.size = {320, 180}, .quality = benday::Quality::medium});
        stage.prepare(*view, stage.begin());

        for (int tick = 0; tick < longest; ++tick) {
            if (tick == between_frames) {
                view->finish_loading();
            }
            if (tick == 10 * between_frames - 30 && !command.empty()) {
                match.send(0, command);
            }
            if (!match.is_over() && !view->is_in_prologue()) {
                match.step();
            }
            view->advance();
            if (tick % between_frames == 0) {
                view->draw(stage.begin());
                const benday::DrawCounts counts = stage.draw();
                EXPECT_LE(counts.draws, most_draws) << "tick " << tick;
                EXPECT_EQ(counts.compiles, 0) << "tick " << tick;
            }
        }
        benday::Renderer::finish();
    }

    const Scratch profile;
    const Folders folders{project_folder() / "data", profile.folder(), shared_cache()};
    const benday::Locale locale = load_locale(folders, "en");
};

TEST_F(Frames, NoPlaceOrModeOfAnyJobNeedsOver150DrawsOrCompilesInPlay) {
    constexpr std::size_t most_places = 4;
    for (const std::string_view job : job_names()) {
        const benday::JobFacts facts = job_facts(job);
        std::vector<std::string_view> built_in = facts.places;
        std::erase(built_in, benday::own_place);
        const std::size_t places = std::min(built_in.size(), most_places);
        for (std::size_t index = 0; index < places; ++index) {
            benday::Options options = default_options(facts);
            options.place = built_in[index];
            expect_lean_frames(job, options);
        }
        for (const std::string_view mode : std::span(facts.modes).subspan(1)) {
            benday::Options options = default_options(facts);
            options.mode = mode;
            expect_lean_frames(job, options);
        }
    }
}

TEST_F(Frames, NorDoBinDaysStormPortalOrRewind) {
    benday::Options options = default_options(job_facts("bin-day"));
    options.season = "winter";
    bin_day::Extras extras{.story = bin_day::Story::storm};
    extras.truck.add(bin_day::PowerUp::time_machine);
    write_extras(options, extras);
    expect_lean_frames("bin-day", options, {"rewind"});

    options = default_options(job_facts("bin-day"));
    options.place = "village";
    write_extras(options, bin_day::Extras{.story = bin_day::Story::arrival});
    expect_lean_frames("bin-day", options);
}

} // namespace
} // namespace oddjobs
