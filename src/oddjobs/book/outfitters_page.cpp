#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/book/ware_stands.hpp"
#include "oddjobs/career/job_career.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;

constexpr vec2 card_size{96, 116};

/// Where the wallet buys skins, hats and paint.
class OutfittersPage : public Page {
public:
    explicit OutfittersPage(Book& book) : Page(book), stands_(context()) {
        for (const Rack& rack : all_racks()) {
            std::vector<Ware> wares = stock_on(rack);
            std::ranges::sort(wares, {}, [this](Ware ware) {
                return std::pair(context().jobs.tariff.price(ware), ware);
            });
            stock_.insert(stock_.end(), wares.begin(), wares.end());
        }
        shown_ = stock_.front();
    }

    /// The press that opened it may come twice, and must not buy anything.
    std::string first_focus() const override {
        return "back";
    }

    void advance() override {
        ++ticks_;
        if (photos_.size() < stock_.size() && std::min(card_pixels_.x, card_pixels_.y) >= 1) {
            const Ware ware = stock_.at(photos_.size());
            photos_[ware] = stands_.photograph(ware, card_pixels_);
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("OUTFITTERS_TITLE"));
        pen.purse(left_page, profile().save->money);
        float top = 86;
        for (const Rack& rack : all_racks()) {
            pen.canvas.text(pen.text(key_for("RACK_", rack.name)),
                            left_page.corner + vec2{0, top - 20}, Align::left,
                            {.size = 20, .room = 532});
            float left = 0;
            for (const Ware ware : stock_) {
                if (ware.rack == rack.name) {
                    draw_ware(pen, on_page(left_page, {left, top}, card_size), ware);
                    left += 109;
                }
            }
            top += 162;
        }
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 420});
        pen.live_panel(panel, palette::glass, [this](const benday::Frame& frame) {
            stands_.draw(frame, shown_, static_cast<float>(ticks_) * benday::seconds_per_tick);
        });

        pen.caption(panel, name_of(pen.frame.locale, shown_));
        pen.tag(panel, price_tag(pen, shown_));
        draw_remark(pen, panel);

        const std::string key = key_for("RACK_", shown_.rack);
        pen.note(on_page(right_page, {0, 450}, {532, 84}),
                 pen.text(key + (owns(*profile().save, shown_) ? "_OWNED" : "_NOTE")), 20);
        pen.paragraph(on_page(right_page, {0, 552}, {532, 60}), pen.text("OUTFITTERS_NOTE"), 20);
    }

private:
    /// Praise for what was just put on, or how much is lacking.
    void draw_remark(Pen& pen, const Rect& panel) const {
        const int lacking = context().jobs.tariff.price(shown_) - profile().save->money;
        const bool is_worn = put_on_ == shown_;
        if (!is_worn && (owns(*profile().save, shown_) || lacking <= 0)) {
            return;
        }
        const float since = static_cast<float>(ticks_ - put_on_tick_) * benday::seconds_per_tick;
        const bool swells = is_worn && !profile().preferences->less_motion;
        const benday::Canvas::Scope placed =
            pen.canvas.place({.at = panel.corner + vec2{170, 372},
                              .tilt = -5,
                              .scale = swells ? benday::overshoot(0.2f + 3 * since) : 1});
        const std::string words = is_worn ? pen.text("OUTFITTERS_WORN")
                                          : pen.text("OUTFITTERS_SHORT", {{"MONEY", lacking}});
        pen.canvas.text(words, {}, Align::centre,
                        {.size = 46,
                         .colour = is_worn ? palette::yellow : palette::white,
                         .outline = 3.5f,
                         .room = 300});
    }

    std::string price_tag(const Pen& pen, Ware ware) const {
        return owns(*profile().save, ware)
                   ? pen.text("SHOP_OWNED")
                   : pen.text("HUD_MONEY", {{"MONEY", context().jobs.tariff.price(ware)}});
    }

    void draw_ware(Pen& pen, const Rect& area, Ware ware) {
        Menu::Control control{.id = std::string(ware.rack) + " " + std::string(ware.name())};
        const bool can_buy = context().jobs.tariff.can_sell(*profile().save, ware);
        if (can_buy || owns(*profile().save, ware)) {
            control.press = [this, ware] {
                take(ware);
            };
        }
        if (pen.enlist(area, control)) {
            shown_ = ware;
        }
        const auto photo = photos_.find(ware);
        pen.picture_panel(area, palette::glass, photo == photos_.end() ? nullptr : photo->second);
        if (owns(*profile().save, ware)) {
            pen.canvas.icon("star_won", area.corner + area.size - 18.0f, 36);
        } else {
            pen.canvas.fill(area, with_opacity(palette::pavement, can_buy ? 0 : 0.35f));
            pen.tag({area.corner - vec2{12, 0}, area.size + vec2{12, 0}}, price_tag(pen, ware));
        }
        const Rect name{area.corner - vec2{3, 2}, {area.size.x + 6, 24}};
        pen.canvas.card(name, {.fill = palette::yellow, .border = 2, .shadow = 0});
        pen.canvas.text(name_of(pen.frame.locale, ware), name.centre(), Align::centre,
                        {.size = 18, .room = name.size.x - 2});
        card_pixels_ = pen.steady_pixels_of(area);
    }

    /// Buys it if need be, and puts it on.
    void take(Ware ware) {
        if (!owns(*profile().save, ware)) {
            play_cue("buy");
        }
        profile().save.change([tariff = context().jobs.tariff, ware](Save& save) {
            tariff.sell(save, ware);
            put_on(save, ware);
        });
        put_on_ = ware;
        put_on_tick_ = ticks_;
    }

    std::vector<Ware> stock_;
    Ware shown_;
    std::optional<Ware> put_on_;
    int put_on_tick_ = 0;
    std::map<Ware, benday::ImageRef> photos_;
    WareStands stands_;
    vec2 card_pixels_{};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_outfitters_page(Book& book) {
    return std::make_unique<OutfittersPage>(book);
}

} // namespace oddjobs
