#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/career/achievements.hpp"
#include "oddjobs/module/job_list.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::key_for;

/// One job's achievements, each with its name and how it is earned, and a close look at the one in
/// focus.
class MedalsPage : public Page {
public:
    explicit MedalsPage(Book& book) : Page(book) {
        for (const Achievement& achievement : all_achievements()) {
            if (sheets_.empty() || sheets_.back().front().job != achievement.job) {
                sheets_.emplace_back();
            }
            sheets_.back().push_back(achievement);
        }
    }

    std::string first_focus() const override {
        return "job";
    }

    void draw_left(Pen& pen) override {
        const std::vector<Achievement>& sheet = sheets_.at(sheet_);
        const auto turn = [this](int step) {
            sheet_ = stepped(sheet_, step, sheets_.size());
            shown_ = sheets_.at(sheet_).front();
        };
        pen.stepper(on_page(left_page, {0, 6}, {532, 44}), pen.text("MEDALS_TITLE"),
                    pen.text(key_for("", sheet.front().job)), {.id = "job", .step = turn}, 0.42f);
        const float spacing = std::min(500 / static_cast<float>(sheet.size()), 96.0f);
        Rect row = on_page(left_page, {0, 64}, {532, spacing - 8});
        for (const Achievement& achievement : sheet) {
            draw_row(pen, row, achievement);
            row.corner.y += spacing;
        }
        draw_back_button(pen);
        pen.record(
            on_page(left_page, {176, 572}, {356, 42}), "trophy", pen.text("MEDALS_EARNED"),
            pen.text("HUD_PROGRESS", {{"HAVE", medals_earned(*profile().save)},
                                      {"NEED", static_cast<int>(all_achievements().size())}}));
    }

    void draw_right(Pen& pen) override {
        const Medal medal = medal_of(*profile().save, shown_);
        const Rect panel = on_page(right_page, {0, 8}, {532, 420});
        pen.panel(panel, medal.is_earned() ? palette::walls[0] : palette::glass);
        draw_icon(pen, shown_, panel.corner + vec2{266, 190}, 290);
        pen.caption(panel, pen.text(key_for("", shown_.job)));
        pen.canvas.text(pen.text(key_for("MEDAL_", shown_.name)), panel.corner + vec2{266, 374},
                        Align::centre,
                        {.size = 46, .colour = palette::white, .outline = 3.5f, .room = 500});
        pen.note(on_page(right_page, {0, 450}, {532, 92}), how_to_earn(pen, shown_), 24);
        const Rect bar = on_page(right_page, {0, 566}, {532, 46});
        pen.canvas.card(bar, {.fill = palette::white, .border = 2, .shadow = 0});
        draw_progress(pen, bar, shown_);
        const std::string date = medal.earned.substr(0, medal.earned.find('T'));
        pen.canvas.text(medal.is_earned() ? pen.text("MEDALS_EARNED_ON", {{"DATE", date}})
                                          : pen.text("HUD_PROGRESS",
                                                     {{"HAVE", medal.have}, {"NEED", shown_.need}}),
                        bar.centre(), Align::centre, {.size = 24, .room = 500});
    }

private:
    static std::string how_to_earn(const Pen& pen, const Achievement& achievement) {
        return pen.text(key_for("MEDAL_", achievement.name) + "_NOTE",
                        {{"NEED", achievement.need}});
    }

    void draw_row(Pen& pen, const Rect& row, const Achievement& achievement) {
        if (pen.enlist(row, {.id = std::string(achievement.name), .press = [] {
                             }})) {
            shown_ = achievement;
        }
        const float icon = std::min(row.size.y - 6, 60.0f);
        pen.canvas.card(row, {.fill = palette::white, .border = 2, .shadow = 0});
        draw_progress(pen, row, achievement);
        draw_icon(pen, achievement, {row.corner.x + 36, row.centre().y}, icon);
        pen.canvas.text(pen.text(key_for("MEDAL_", achievement.name)),
                        {row.corner.x + 74, row.centre().y - 12}, Align::left,
                        {.size = 23, .colour = palette::red, .room = 450});
        pen.canvas.text(how_to_earn(pen, achievement), {row.corner.x + 74, row.centre().y + 12},
                        Align::left, {.size = 18, .room = 452});
    }

    /// Until it is earned it is faint, and wears a lock.
    void draw_icon(Pen& pen, const Achievement& achievement, vec2 centre, float size) const {
        const bool is_earned = medal_of(*profile().save, achievement).is_earned();
        {
            const Canvas::Scope faded = pen.canvas.place({.opacity = is_earned ? 1 : 0.55f});
            pen.canvas.icon(icon_of(achievement), centre, size);
        }
        if (!is_earned) {
            pen.canvas.icon("lock", centre + size * vec2{0.36f, -0.3f},
                            std::max(0.3f * size, 22.0f));
        }
    }

    void draw_progress(Pen& pen, const Rect& bar, const Achievement& achievement) const {
        const Medal medal = medal_of(*profile().save, achievement);
        const int have =
            medal.is_earned() ? achievement.need : std::min(medal.have, achievement.need);
        const float share = static_cast<float>(have) / static_cast<float>(achievement.need);
        pen.canvas.fill({bar.corner + 1.5f, (bar.size - 3.0f) * vec2{share, 1}},
                        mix(palette::lawn, palette::white, 0.45f));
    }

    std::vector<std::vector<Achievement>> sheets_;
    int sheet_ = 0;
    Achievement shown_ = all_achievements().front();
};

} // namespace

std::unique_ptr<Page> make_medals_page(Book& book) {
    return std::make_unique<MedalsPage>(book);
}

} // namespace oddjobs
