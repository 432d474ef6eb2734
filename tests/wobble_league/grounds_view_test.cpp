#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/park/grounds_view.hpp"
#include "wobble_league/stroll.hpp"

namespace oddjobs::wobble_league {
namespace {

TEST(GroundsView, EachHostsLinesFitTheirBalloonInEachLanguage) {
    const std::filesystem::path data = project_folder() / "data";
    Stroll stroll;
    const std::unique_ptr<benday::View> view = make_grounds_view(stroll.roam, {});
    benday::Canvas canvas(data / "icons");
    for (const std::string language : {"en", "de", "es", "ja"}) {
        benday::Locale locale;
        locale.load(data / "locales" / (language + ".locale"));
        for (int number = 0; number < std::ssize(tasks()); ++number) {
            const Task& task = task_numbered(number);
            const std::string stem = benday::key_for("GROUNDS_", task.terms.name);
            for (const std::string part : {"_HOST", "_ASK", "_GOAL", "_WON", "_LOST"}) {
                EXPECT_TRUE(locale.has(stem + part)) << language << ' ' << stem << part;
            }
            stroll.roam.room = task.terms.room;
            stroll.put_both(task.terms.mat);
            Attempt attempt{.task = number, .host = task.terms.host, .pieces = task.pieces()};
            for (const Ruling ruling : {Ruling::open, Ruling::won, Ruling::lost}) {
                attempt.ruling = ruling;
                stroll.roam.attempt =
                    ruling == Ruling::open ? std::nullopt : std::optional(attempt);
                view->advance();
                benday::Scene scene;
                canvas.begin(scene);
                view->draw(
                    {.scene = scene, .canvas = canvas, .locale = locale, .area = scene.whole()});
                EXPECT_THAT(canvas.misprints(), testing::IsEmpty());
            }
        }
    }
}

} // namespace
} // namespace oddjobs::wobble_league
