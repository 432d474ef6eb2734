#include "oddjobs/jobs/bin_day/pages/front_panels.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/wallet.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/unlocks.hpp"
#include "oddjobs/jobs/bin_day/pages/polaroid.hpp"

namespace oddjobs::bin_day {
namespace {

class RunStory : public StoryPanel {
public:
    void advance(Context& context) override {
        polaroid_.develop(context);
    }

    void draw(Pen& pen, const Rect& area, const Save& save) override {
        pen.panel(area, palette::walls[1]);
        {
            const benday::Canvas::Scope shrunk =
                pen.canvas.place({.at = area.corner + vec2{72, 100}, .scale = 0.5f});
            polaroid_.draw(pen, save, {}, 196);
        }

        const std::optional<Run>& run = save.section<Career>().run;
        const Rect bubble{area.corner + vec2{150, 46}, {172, 84}};
        pen.canvas.shape({bubble.corner + vec2{4, 32}, bubble.corner + vec2{4, 56},
                          bubble.corner + vec2{-16, 62}},
                         {.fill = palette::white, .shadow = 0});
        pen.canvas.card(bubble, {.fill = palette::white, .shadow = 0, .corner = 22});
        const std::string words =
            run ? pen.text("STORY_NEXT", {{"DAY", name_of_next_day(pen.frame.locale, *run)}})
                : pen.text("STORY_NO_RUN");
        pen.paragraph({bubble.corner + 8.0f, bubble.size - 16.0f}, words, 18);
        pen.caption(area, pen.text("STORY_TITLE"));
        pen.tag(area, pen.text("HUD_MONEY", {{"MONEY", save.money}}));
    }

private:
    Polaroid polaroid_;
};

} // namespace

std::unique_ptr<StoryPanel> make_story_panel() {
    return std::make_unique<RunStory>();
}

void draw_crew_records(Pen& pen, const Rect& panel, const Save& save) {
    const auto& career = save.section<Career>();
    Rect row{panel.corner + vec2{22, 62}, {488, 41}};
    const auto add_row = [&](std::string_view icon, std::string_view key,
                             const std::string& value) {
        pen.record(row, icon, pen.text(key), value);
        row.corner.y += 49;
    };
    const auto count = [](int number) {
        return number > 0 ? std::to_string(number) : "-";
    };
    add_row("coin", "RECORD_MONEY", pen.text("HUD_MONEY", {{"MONEY", save.money}}));
    add_row("bins", "RECORD_DAYS", count(career.days_done));
    add_row("flag", "RECORD_RUNS", count(career.runs));
    add_row("long_throws", "RECORD_PAY", pen.text("HUD_MONEY", {{"MONEY", career.best_pay}}));
    add_row("star_won", "RECORD_TOWN", count(career.best_in_town));
    add_row(career.has_village ? "star_won" : "lock",
            career.has_village ? "RECORD_VILLAGE" : "RECORD_SECRET", count(career.best_in_village));
    add_row("endless", "RECORD_ENDLESS", count(career.endless.bins));
    add_row("sun", "RECORD_DAILY", pen.text("HUD_MONEY", {{"MONEY", career.daily.best}}));
    int skins = 0;
    for (int skin = 0; skin < std::ssize(art::skin_names); ++skin) {
        skins += owns(save, {skins_rack, skin}) ? 1 : 0;
    }
    add_row("passes", "RECORD_SKINS",
            pen.text("HUD_PROGRESS",
                     {{"HAVE", skins}, {"NEED", static_cast<int>(art::skin_names.size())}}));

    const std::optional<int> days = days_to_next_skin(save);
    const Rect note{row.corner + vec2{0, 8}, {row.size.x, 78}};
    pen.canvas.card(note, {.shadow = 3});
    pen.paragraph({note.corner + 10.0f, note.size - 20.0f},
                  days ? pen.text("RECORD_NEXT_SKIN", {{"DAYS", *days}})
                       : pen.text("RECORD_ALL_SKINS"));
}

} // namespace oddjobs::bin_day
