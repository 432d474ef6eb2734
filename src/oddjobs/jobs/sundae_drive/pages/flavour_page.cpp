#include "benday/core/text.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/sundae_drive/career/play.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::rgb;

constexpr std::array hues{rgb(0xf0484f), rgb(0xff9433), rgb(0xffdb3d), rgb(0x7ed348), rgb(0x2fcfb4),
                          rgb(0x4a9bff), rgb(0x9a66f2), rgb(0xff6fbd), rgb(0x8d87a8)};
constexpr int tints = 5;

/// From milky to dark.
Colour swatch(int hue, int tint) {
    constexpr int pure = 2;
    constexpr float step = 0.3f;
    const float share = step * static_cast<float>(std::abs(tint - pure));
    return mix(hues.at(hue), tint < pure ? palette::white : rgb(0x2a1410), share);
}

/// Players give a flavour a name and a colour of their own.
class FlavourPage : public Page {
public:
    FlavourPage(Book& book, int index) : Page(book), index_(index) {}

    std::string first_focus() const override {
        return "name";
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("RECIPE_TITLE"));
        pen.button(on_page(left_page, {0, 72}, {532, 64}), pen.text("NAMING_TITLE"),
                   palette::walls[0], {.id = "name", .press = [this] {
                                           ask_for_name();
                                       }});
        for (int tint = 0; tint < tints; ++tint) {
            for (int hue = 0; hue < std::ssize(hues); ++hue) {
                draw_swatch(pen, hue, tint);
            }
        }
        pen.button(on_page(left_page, {176, 572}, {356, 42}), pen.text("RECIPE_RESET"),
                   palette::white, {.id = "reset", .press = [this] {
                                        restore_first_flavour();
                                    }});
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        constexpr float zoom = 4;
        const Rect panel = on_page(right_page, {0, 8}, {532, 604});
        pen.panel(panel, palette::glass);
        {
            const benday::Canvas::Scope tilted =
                pen.canvas.place({.at = panel.centre() + vec2{-20, 150}, .tilt = 7, .scale = zoom});
            pen.canvas.drawing({.file = counter_art, .layer = "cone", .zoom = zoom});
            const benday::Canvas::Scope on_top = pen.canvas.place({.at = first_scoop});
            pen.canvas.drawing(
                {.file = counter_art, .layer = "scoop", .zoom = zoom, .colour = flavour().colour});
        }
        const Rect label{panel.corner + vec2{36, 476}, {460, 100}};
        pen.canvas.card(label, {.fill = palette::white});
        pen.paragraph({label.corner + 8.0f, label.size - 16.0f}, name(), 36);
    }

private:
    const Flavour& flavour() const {
        return profile().save->section<Career>().progress.flavours.at(index_);
    }

    std::string name() const {
        return flavour_name(book().locale(), profile().save->section<Career>().progress, index_);
    }

    void draw_swatch(Pen& pen, int hue, int tint) {
        const Colour colour = swatch(hue, tint);
        const Rect area =
            on_page(left_page, vec2{hue, tint} * vec2{60.5f, 76} + vec2{0, 170}, {48, 62});
        pen.enlist(area, {.id = "colour " + std::to_string(tint * std::ssize(hues) + hue),
                          .press = [this, colour] {
                              set(flavour().name, colour);
                          }});
        pen.canvas.card(area, {.fill = colour, .shadow = 3, .corner = 8});
        if (colour == flavour().colour) {
            pen.canvas.icon("star_won", area.centre(), 34);
        }
    }

    void ask_for_name() {
        const auto answer = [this](const std::string& typed) {
            // A name that is left as it was goes on following the language.
            if (typed != name()) {
                set(std::string(benday::trim(typed)), flavour().colour);
            }
        };
        book().turn_to(asking({"NAMING_", name(), longest_flavour_name, answer}));
    }

    void restore_first_flavour() {
        set("", first_flavours().at(index_).colour);
    }

    void set(const std::string& own_name, Colour colour) {
        profile().save.change([index = index_, own_name, colour](Save& save) {
            Flavour& changed = save.section<Career>().progress.flavours.at(index);
            changed.name = own_name;
            changed.colour = colour;
        });
    }

    int index_;
};

} // namespace

std::unique_ptr<Page> make_flavour_page(Book& book, int flavour) {
    return std::make_unique<FlavourPage>(book, flavour);
}

} // namespace oddjobs::sundae_drive
