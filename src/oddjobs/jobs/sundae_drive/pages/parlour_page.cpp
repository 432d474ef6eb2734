#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/sundae_drive/career/play.hpp"
#include "oddjobs/jobs/sundae_drive/pages/pages.hpp"
#include "oddjobs/jobs/sundae_drive/trade/parlour.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/treat_drawing.hpp"
#include "oddjobs/jobs/sundae_drive/view/wording.hpp"

namespace oddjobs::sundae_drive {
namespace {

using benday::Align;

constexpr std::array<std::string_view, 4> feat_keys{"FEAT_SOLD", "FEAT_REGIONS", "FEAT_LANDMARKS",
                                                    "FEAT_ORDERS"};

/// Where the ice-cream truck's money is spent, and its paint is chosen.
class ParlourPage : public Page {
public:
    explicit ParlourPage(Book& book) : Page(book), livery_(progress().livery) {}

    std::string first_focus() const override {
        return "drive";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        constexpr int to_a_shelf = 4;
        pen.heading(left_page, pen.text("PARLOUR_TITLE"));
        pen.purse(left_page, progress().money);
        pen.canvas.text(pen.text("SUNDAE_TOTAL_MONEY"), left_page.corner + vec2{342, 25},
                        benday::Align::right, {.size = 20, .room = 140});
        note_.clear();
        for (int flavour = 0; flavour < flavour_count; ++flavour) {
            const benday::ivec2 place{flavour % to_a_shelf, flavour / to_a_shelf};
            draw_flavour(pen,
                         on_page(left_page, vec2{place} * vec2{137, 124} + vec2{0, 62}, {120, 108}),
                         flavour);
        }

        draw_fitting(pen, on_page(left_page, {0, 310}, {257, 72}), "freezer",
                     freezer_room(progress(), tuning()));
        draw_fitting(pen, on_page(left_page, {274, 310}, {257, 72}), "jingle",
                     static_cast<int>(jingle_reach(progress(), tuning())));

        for (int gadget = 0; gadget < std::ssize(gadget_names); ++gadget) {
            draw_fitting(pen, on_page(left_page, {183 * gadget, 398}, {166, 72}),
                         gadget_names.at(gadget), 0);
        }

        const Rect box = on_page(left_page, {0, 486}, {532, 72});
        if (note_.empty()) {
            pen.paragraph(box, pen.text("PARLOUR_NOTE"), 20);
        } else {
            pen.note(box, note_, 20);
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 436});
        pen.live_panel(panel, palette::walls[4], [this](const benday::Frame& frame) {
            stand_(frame, livery_, static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        const Feat feat = feat_for(progress(), livery_);
        if (!owns(*profile().save, {paints_rack, livery_})) {
            pen.canvas.icon("lock", panel.corner + vec2{50, 50}, 64);
            pen.tag(panel, pen.text(feat_keys.at(static_cast<std::size_t>(feat.kind)),
                                    {{"HAVE", feat.have}, {"NEED", feat.need}}));
        }
        pen.stepper(on_page(right_page, {0, 468}, {532, 46}), pen.text("PARLOUR_PAINT"),
                    livery_name(pen.frame.locale, livery_),
                    {.id = "livery", .step = [this](int step) {
                         step_livery(step);
                     }});
        pen.button(on_page(right_page, {0, 536}, {532, 76}), pen.text("PARLOUR_DRIVE"),
                   palette::lawn, {.id = "drive", .press = [this] {
                                       go_driving(book());
                                   }});
    }

private:
    const Tuning& tuning() const {
        return tuning_of(context().jobs.named(facts().name));
    }

    const Progress& progress() const {
        return profile().save->section<Career>().progress;
    }

    /// It cannot be pressed unless the money covers it.
    Menu::Control buying(std::string_view ware) {
        Menu::Control control{.id = std::string(ware)};
        const std::optional<int> price = price_of(progress(), tuning(), ware);
        if (price && *price <= progress().money) {
            control.press = [this, ware] {
                profile().save.change([ware, tuning = tuning()](Save& save) {
                    buy(save.section<Career>().progress, tuning, ware);
                });
                play_cue("buy");
            };
        }
        return control;
    }

    void draw_price(Pen& pen, const Rect& area, std::string_view ware) const {
        if (const std::optional<int> price = price_of(progress(), tuning(), ware)) {
            pen.tag(area, pen.text("HUD_MONEY", {{"MONEY", *price}}));
        }
    }

    void draw_flavour(Pen& pen, const Rect& area, int index) {
        const Flavour& flavour = progress().flavours.at(index);
        const std::string name = flavour_name(pen.frame.locale, progress(), index);
        Menu::Control control = buying(flavour_names.at(index));
        const Colour unsold = control.press ? palette::glass : palette::pavement;
        if (flavour.is_owned) {
            control.press = [this, index] {
                book().turn_to([index](Book& open) { return make_flavour_page(open, index); });
            };
        }
        if (pen.enlist(area, control)) {
            note_ = pen.text(flavour.is_owned ? "PARLOUR_OWNED_NOTE" : "PARLOUR_FLAVOUR_NOTE",
                             {{"NAME", name}, {"STOCK", flavour.stock}});
        }
        pen.panel(area, flavour.is_owned ? palette::white : unsold);
        pen.canvas.text(name, area.corner + vec2{area.size.x / 2, 18}, Align::centre,
                        {.size = 19, .room = area.size.x - 8});
        {
            const benday::Canvas::Scope placed =
                pen.canvas.place({.at = area.centre() + vec2{0, 50}, .scale = 0.7f});
            draw_treat(pen.canvas, progress(), {{index}});
        }
        draw_price(pen, area, flavour_names.at(index));
    }

    void draw_fitting(Pen& pen, const Rect& area, std::string_view ware, int amount) {
        const std::string key = key_for("PARLOUR_", ware);
        const Menu::Control control = buying(ware);
        if (pen.enlist(area, control)) {
            note_ = pen.text(key + "_NOTE", {{"AMOUNT", amount}});
        }
        const bool is_at_best = !price_of(progress(), tuning(), ware);
        const Colour unsold = control.press ? palette::glass : palette::pavement;
        pen.panel(area, is_at_best ? palette::white : unsold);
        pen.canvas.icon(ware, area.corner + vec2{30, 36}, 48);
        pen.canvas.text(pen.text(key), area.corner + vec2{58, 22}, Align::left,
                        {.size = 20, .room = area.size.x - 62});
        draw_price(pen, area, ware);
        if (is_at_best) {
            pen.canvas.icon("star_won", area.corner + area.size - 20.0f, 30);
        }
    }

    /// Paint that is not yet owned can be looked at, but does not stay on.
    void step_livery(int step) {
        livery_ = stepped(livery_, step, livery_names.size());
        if (owns(*profile().save, {paints_rack, livery_})) {
            profile().save.change(
                [livery = livery_](Save& save) { put_on(save, {paints_rack, livery}); });
        }
    }

    WareStand stand_ = make_truck_stand(context());
    int livery_;
    int ticks_ = 0;
    std::string note_; ///< About the ware in focus.
};

} // namespace

std::unique_ptr<Page> make_parlour_page(Book& book) {
    return std::make_unique<ParlourPage>(book);
}

} // namespace oddjobs::sundae_drive
