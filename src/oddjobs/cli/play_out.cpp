#include "oddjobs/cli/play_out.hpp"

#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"
#include "benday/platform/devices.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs::cli {

using benday::Report;

Report::Fields name_game(const benday::Job& job, const benday::Game& game) {
    return {{"job", job.facts().name},
            {"seed", game.options().seed},
            {"code", share_code(game.options(), job.facts())}};
}

Report play_out(const Arguments& arguments, const benday::Job& job, benday::Session& session,
                const Playing& playing) {
    const benday::Game& game = session.game();
    const int limit = arguments.tick_limit().value_or(playing.ticks);
    const Stage::Settings settings = arguments.stage_settings(true);
    const benday::Locale locale = arguments.locale();

    std::unique_ptr<Stage> stage;
    std::unique_ptr<benday::View> view;
    if (arguments.shot) {

        stage = std::make_unique<Stage>(arguments.folders(), locale, settings);
        stage->set_locale(locale, wording_for(job, game.options()));
        view = game.make_view();
        view->finish_loading();
        // A view learns the picture's shape from its first frame.
        view->draw(stage->begin());
    }
    while (!session.is_over() && game.tick() < limit) {
        if (playing.before_tick) {
            playing.before_tick();
        }
        if (session.advance() && view) {
            view->set_audience({.people = session.people()});
            view->advance();
        }
    }
    if (arguments.shot) {
        benday::Frame frame = stage->begin();
        if (!playing.by_bots) {
            frame.people.fill(benday::Devices::gamepad_names());
        }
        view->draw(frame);
        stage->draw();
        benday::write_file(*arguments.shot, encode_png(stage->picture()));
    }

    Report::Fields report = name_game(job, game);
    report.push_back({"ticks", game.tick()});
    report.push_back(
        {"outcome", benday::outcome_names.at(static_cast<std::size_t>(game.outcome()))});
    report.push_back({"hash", benday::hash_digits(game.hash())});
    report.push_back({"stats", game.stats()});
    return report;
}

} // namespace oddjobs::cli
