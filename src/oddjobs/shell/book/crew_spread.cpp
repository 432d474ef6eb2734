#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/run.hpp"
#include "oddjobs/shell/book/book.hpp"
#include "oddjobs/shell/book/lobby_spread.hpp"

namespace oddjobs {
namespace {

class CrewSpread : public LobbySpread {
public:
    using LobbySpread::LobbySpread;

    std::string first_focus() const override {
        return "skin 1";
    }

    void draw_right(Pen& pen) override {
        const Save& save = *desk().save;
        const BinDayCareer& career = save.bin_day;
        const Rect panel = on_page(right_page, {0, 8}, {532, 604});
        pen.panel(panel, palette::walls[2]);
        pen.caption(panel, pen.text("RECORDS_TITLE"));

        Rect row{panel.corner + vec2{22, 62}, {488, 48}};
        const auto add_row = [&](std::string_view icon, std::string_view key,
                                 const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 62;
        };
        const auto count = [](int number) {
            return number > 0 ? std::to_string(number) : "-";
        };
        add_row("coin", "RECORD_MONEY", pen.text("HUD_MONEY", {{"MONEY", save.money}}));
        add_row("bins", "RECORD_DAYS", count(career.days_done));
        add_row("flag", "RECORD_RUNS", count(save.runs));
        add_row("long_throws", "RECORD_PAY", pen.text("HUD_MONEY", {{"MONEY", career.best_pay}}));
        add_row("star_won", "RECORD_TOWN", count(career.best_in_town));
        add_row(career.has_village ? "star_won" : "lock",
                career.has_village ? "RECORD_VILLAGE" : "RECORD_SECRET",
                count(career.best_in_village));
        int skins = 0;
        for (int skin = 0; skin < std::ssize(art::skin_names); ++skin) {
            skins += owns(save, {Rack::skins, skin}) ? 1 : 0;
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
};

} // namespace

std::unique_ptr<Spread> make_crew_spread(Book& book) {
    return std::make_unique<CrewSpread>(book);
}

} // namespace oddjobs
