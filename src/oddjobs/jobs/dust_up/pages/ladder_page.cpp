#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/dust_up/career/play.hpp"
#include "oddjobs/jobs/dust_up/pages/pages.hpp"
#include "oddjobs/jobs/dust_up/pages/portraits.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int top_rung = static_cast<int>(rivals.size()) - 1;

/// The ladder, with a rival on each rung, and a poster of the one that is chosen.
class LadderPage : public Page {
public:
    explicit LadderPage(Book& book) : Page(book), chosen_(std::min(beaten(), top_rung)) {}

    std::string first_focus() const override {
        return "play";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("DUST_LADDER"));
        for (const float x : {34.0f, 484.0f}) {
            pen.canvas.card(on_page(left_page, {x, 56}, {16, 502}),
                            {.fill = benday::rgb(0xc98a52), .shadow = 3});
        }
        for (int rung = 0; rung <= top_rung; ++rung) {
            draw_rung(pen, rung);
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rival& rival = rivals.at(chosen_);
        const auto feature = static_cast<Feature>(chosen_);
        draw_poster(pen, on_page(right_page, {0, 8}, {532, 330}));
        Rect row = on_page(right_page, {0, 356}, {532, 40});
        const auto add = [&](std::string_view icon, const std::string& key,
                             const std::string& value) {
            pen.record(row, icon, pen.text(key), value);
            row.corner.y += 52;
        };
        add("mallet", rival_key(chosen_) + "_HABIT", "");
        add(feature_icon(feature), feature_key(feature), "");
        add("loop", "DUST_HOUSE", pen.text(key_for("PLACE_", rival.house)));
        add("trophy", chosen_ < beaten() ? "DUST_HAT_WON" : "DUST_HAT_TO_WIN",
            pen.text(key_for("DUST_HAT_", hat_names.at(free_hats + chosen_))));
        draw_start(pen);
    }

private:
    int beaten() const {
        return profile().save->section<Career>().ladder;
    }

    float seconds() const {
        return static_cast<float>(ticks_) * benday::seconds_per_tick;
    }

    /// A beaten rival has lost its hat, and the climber stands on the rung of the next.
    void draw_rung(Pen& pen, int rung) {
        const Rect plank = on_page(left_page, {10, 510 - 83 * static_cast<float>(rung)}, {514, 38});
        const Colour fill = rung < beaten() ? palette::mint : palette::white;
        pen.button(plank, pen.text(rival_key(rung)), rung == chosen_ ? palette::walls[0] : fill,
                   {.id = std::string(rivals.at(rung).name), .press = [this, rung] {
                        chosen_ = rung;
                    }});
        Figure rival = rival_figure(rung);
        rival.outfit.hat = rung < beaten() ? 0 : rival.outfit.hat;
        draw_portrait(pen.canvas, rival, plank.corner + vec2{420, 30}, 0.38f,
                      {.facing = -1, .mood = rung < beaten() ? Mood::dizzy : Mood::calm},
                      seconds());
        if (rung > beaten()) {
            pen.canvas.icon("lock", plank.corner + vec2{84, 19}, 30);
        } else if (rung == std::min(beaten(), top_rung)) {
            draw_portrait(pen.canvas, {.outfit = profile().save->section<Career>().cast.front()},
                          plank.corner + vec2{84, 30}, 0.38f,
                          {.mood = beaten() > top_rung ? Mood::glad : Mood::calm}, seconds());
        }
    }

    void draw_poster(Pen& pen, const Rect& poster) const {
        const bool is_beaten = chosen_ < beaten();
        pen.panel(poster, palette::walls[4]);
        draw_backdrop(pen.canvas, {poster.corner + 3.0f, poster.size - 6.0f},
                      benday::find_name(house_names, rivals.at(chosen_).house).value_or(0));
        Figure rival = rival_figure(chosen_);
        rival.outfit.hat = is_beaten ? 0 : rival.outfit.hat;
        draw_portrait(pen.canvas, rival, poster.corner + vec2{410, 312}, 1.35f,
                      {.facing = -1, .mood = is_beaten ? Mood::sad : Mood::calm}, seconds());
        const Rect balloon{poster.corner + vec2{16, 58}, {262, 150}};
        const vec2 tail = balloon.corner + vec2{balloon.size.x - 8, 100};
        pen.canvas.shape({tail, tail + vec2{56, 52}, tail + vec2{0, 30}},
                         {.fill = palette::white, .shadow = 0});
        pen.canvas.card(balloon, {.fill = palette::white, .shadow = 0, .corner = 30});
        pen.paragraph({balloon.corner + 12.0f, balloon.size - 24.0f},
                      pen.text(rival_key(chosen_) + (is_beaten ? "_BEATEN" : "_BOAST")), 22);
        pen.caption(poster, pen.text(rival_key(chosen_)));
    }

    void draw_start(Pen& pen) {
        const auto people = static_cast<int>(seating().people().count());
        std::string key = people == most_climbers ? "DUST_CLIMB_TOGETHER" : "DUST_CLIMB";
        const bool is_open = chosen_ <= beaten() && people <= most_climbers;
        if (!is_open) {
            key = chosen_ > beaten() ? "DUST_RUNG_LOCKED" : "DUST_LADDER_FULL";
        }
        const auto start = [this, is_open] {
            if (is_open) {
                climb_ladder(book(), chosen_, make_ladder_page);
            } else {
                play_cue("menu_refuse");
            }
        };
        pen.button(on_page(right_page, {0, 572}, {532, 42}), pen.text(key),
                   is_open ? palette::mint : palette::smoke, {.id = "play", .press = start});
    }

    int chosen_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_ladder_page(Book& book) {
    return std::make_unique<LadderPage>(book);
}

} // namespace oddjobs::dust_up
