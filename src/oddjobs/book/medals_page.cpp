#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/career/achievements.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;

/// Every achievement, and a close look at the one in focus.
class MedalsPage : public Page {
public:
    using Page::Page;

    std::string first_focus() const override {
        return std::string(all_achievements().front().name);
    }

    void draw_left(Pen& pen) override {
        // The medals shrink, and more go in a row, until all of them fit in the room of five by
        // four.
        const auto count = static_cast<int>(all_achievements().size());
        int to_a_row = 5;
        while (to_a_row * (to_a_row * 4 / 5) < count) {
            ++to_a_row;
        }
        pen.heading(left_page, pen.text("MEDALS_TITLE"));
        for (int index = 0; index < count; ++index) {
            const vec2 cell{benday::ivec2{index % to_a_row, index / to_a_row}};
            const float scale = 5.0f / static_cast<float>(to_a_row);
            const Rect area = on_page(left_page, cell * vec2{109, 123} * scale + vec2{0, 68},
                                      vec2{96, 108} * scale);
            draw_small(pen, area, all_achievements().at(index));
        }
        draw_back_button(pen);
        pen.record(
            on_page(left_page, {176, 572}, {356, 42}), "trophy", pen.text("MEDALS_EARNED"),
            pen.text("HUD_PROGRESS", {{"HAVE", medals_earned(*profile().save)},
                                      {"NEED", static_cast<int>(all_achievements().size())}}));
    }

    void draw_right(Pen& pen) override {
        const Medal medal = medal_of(*profile().save, shown_);
        const std::string key = key_for("MEDAL_", shown_.name);
        const Rect panel = on_page(right_page, {0, 8}, {532, 420});
        pen.panel(panel, medal.is_earned() ? palette::walls[0] : palette::pavement);
        draw_icon(pen, shown_, panel.corner + vec2{266, 190}, 290);
        pen.caption(panel, pen.text(key_for("", shown_.job)));
        pen.canvas.text(pen.text(key), panel.corner + vec2{266, 374}, Align::centre,
                        {.size = 46, .colour = palette::white, .outline = 3.5f, .room = 500});

        pen.note(on_page(right_page, {0, 450}, {532, 92}),
                 pen.text(key + "_NOTE", {{"NEED", shown_.need}}), 24);
        const Rect bar = on_page(right_page, {0, 566}, {532, 46});
        draw_progress(pen, bar, shown_);
        const std::string date = medal.earned.substr(0, medal.earned.find('T'));
        pen.canvas.text(medal.is_earned() ? pen.text("MEDALS_EARNED_ON", {{"DATE", date}})
                                          : pen.text("HUD_PROGRESS",
                                                     {{"HAVE", medal.have}, {"NEED", shown_.need}}),
                        bar.centre(), Align::centre, {.size = 24, .room = 500});
    }

private:
    void draw_small(Pen& pen, const Rect& area, const Achievement& achievement) {
        if (pen.enlist(area, {.id = std::string(achievement.name), .press = [] {
                              }})) {
            shown_ = achievement;
        }
        const bool is_earned = medal_of(*profile().save, achievement).is_earned();
        pen.panel(area, is_earned ? palette::walls[0] : palette::pavement);
        const float scale = area.size.x / 96;
        draw_icon(pen, achievement, area.corner + vec2{48, is_earned ? 54 : 46} * scale,
                  80 * scale);
        if (!is_earned) {
            draw_progress(pen, {area.corner + vec2{10, 89} * scale, vec2{76, 11} * scale},
                          achievement);
        }
    }

    /// Until it is earned it is faint, and wears a lock.
    void draw_icon(Pen& pen, const Achievement& achievement, vec2 centre, float size) const {
        const bool is_earned = medal_of(*profile().save, achievement).is_earned();
        {
            const Canvas::Scope faded = pen.canvas.place({.opacity = is_earned ? 1 : 0.4f});
            pen.canvas.icon(icon_of(achievement), centre, size);
        }
        if (!is_earned) {
            pen.canvas.icon("lock", centre + size * vec2{0.36f, -0.34f}, 0.3f * size);
        }
    }

    void draw_progress(Pen& pen, const Rect& bar, const Achievement& achievement) const {
        const Medal medal = medal_of(*profile().save, achievement);
        const int have =
            medal.is_earned() ? achievement.need : std::min(medal.have, achievement.need);
        const float share = static_cast<float>(have) / static_cast<float>(achievement.need);
        pen.canvas.card(bar, {.fill = palette::white, .border = 2, .shadow = 0});
        pen.canvas.fill({bar.corner + 1.5f, (bar.size - 3.0f) * vec2{share, 1}}, palette::lawn);
    }

    Achievement shown_ = all_achievements().front();
};

} // namespace

std::unique_ptr<Page> make_medals_page(Book& book) {
    return std::make_unique<MedalsPage>(book);
}

} // namespace oddjobs
