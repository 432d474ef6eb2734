#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/contest_page.hpp"
#include "oddjobs/jobs/dust_up/career/play.hpp"
#include "oddjobs/jobs/dust_up/house/house.hpp"
#include "oddjobs/jobs/dust_up/pages/pages.hpp"
#include "oddjobs/jobs/dust_up/view/alien_art.hpp"

namespace oddjobs::dust_up {
namespace {

/// Dust-Up's own pages: the lobby, the match's settings, and the records.
class DustUpPage : public ContestPage {
public:
    explicit DustUpPage(Book& book)
        : ContestPage(book, book.context().jobs.named(facts().name),
                      book.context().profile.save->section<Career>().matches_won) {}

    void draw_right(Pen& pen) override {
        draw_start(pen);
        Rect row = on_page(right_page, {0, 178}, {532, 38});
        draw_names(pen, row, "DUST_HOUSE", "PLACE_", house_names, options.place);
        draw_teams_and_bots(pen, row);
        draw_choice(pen, row, "DAY_DIFFICULTY", std::to_string(options.difficulty),
                    [this](int step) { step_difficulty(step); });
        draw_records(pen);
        draw_foot(pen, lessons_of(facts().name), "DUST_SEED_");
    }

private:
    const Career& career() const {
        return profile().save->section<Career>();
    }

    void play() const {
        benday::Options next = next_match();
        next.mode = mode_names.at(teams().are_partners ? 1 : 0);
        play_match(book(), next, skill());
    }

    void draw_start(Pen& pen) {
        const Rect area = on_page(right_page, {0, 8}, {532, 150});
        pen.enlist(area, {.id = "match", .press = [this] {
                              play();
                          }});
        pen.panel(area, palette::walls[2]);
        const Brush brush{pen.canvas, 0.64f};
        for (const Side side : both_sides) {
            const float facing = side == Side::tidy ? 1 : -1;
            const benday::Canvas::Scope placed =
                brush.about(area.centre() + vec2{-216 * facing, 64});
            draw_alien(brush, {.side = side,
                               .seat = static_cast<int>(side),
                               .facing = facing,
                               .tool = resting_tool(side)});
        }
        pen.paragraph({area.corner + vec2{132, 38}, {268, 92}}, pen.text("DUST_START"), 40);
        pen.caption(area, pen.text("DUST_UP"));
    }

    void draw_records(Pen& pen) const {
        const Rect panel = on_page(right_page, {0, 380}, {532, 176});
        pen.panel(panel, palette::walls[4]);
        Rect row{panel.corner + vec2{12, 10}, {506, 33}};
        const auto add = [&](std::string_view icon, std::string_view key,
                             const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 40;
        };
        const int seconds = career().quickest_win / benday::ticks_per_second;
        add("broom", "RECORD_TIDY", std::to_string(career().rounds_won.at(index_of(Side::tidy))));
        add("mallet", "RECORD_MESS", std::to_string(career().rounds_won.at(index_of(Side::mess))));
        add("coffee", "RECORD_QUICKEST", seconds > 0 ? benday::minutes_and_seconds(seconds) : "-");
        add("trophy", "RECORD_BEATEN", strongest_beaten(pen, career().matches_won));
    }
};

} // namespace

std::unique_ptr<Page> make_dust_up_page(Book& book) {
    return std::make_unique<DustUpPage>(book);
}

} // namespace oddjobs::dust_up
