#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/view/podium.hpp"
#include "oddjobs/shell/book/book.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Align;

constexpr vec2 card_size{96, 116};
constexpr std::array<std::string_view, racks.size()> name_prefixes{"SKIN_", "HAT_", "LIVERY_"};

/// Where the wallet buys skins, hats and paint.
class OutfittersSpread : public Spread {
public:
    explicit OutfittersSpread(Book& book) : Spread(book) {
        for (const Rack rack : racks) {
            std::vector<Ware> wares = stock_on(rack);
            std::ranges::sort(wares, {}, [this](Ware ware) {
                return std::pair(desk().tariff.price(ware), ware);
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
            photos_[ware] = photograph(ware);
        }
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text("OUTFITTERS_TITLE"));
        pen.purse(left_page, desk().save->money);
        float top = 86;
        for (const Rack rack : racks) {
            pen.canvas.text(pen.text(key_for("RACK_", name_of(rack))),
                            left_page.corner + vec2{0, top - 20}, Align::left,
                            {.size = 20, .room = 532});
            float left = 0;
            for (const Ware ware : stock_) {
                if (ware.rack == rack) {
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
            pose(frame, shown_, static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        const auto rack = static_cast<std::size_t>(shown_.rack);
        pen.caption(panel, pen.text(key_for(name_prefixes.at(rack), shown_.name())));
        pen.tag(panel, price_tag(pen, shown_));
        draw_remark(pen, panel);

        const std::string key = key_for("RACK_", name_of(shown_.rack));
        pen.note(on_page(right_page, {0, 450}, {532, 84}),
                 pen.text(key + (owns(*desk().save, shown_) ? "_OWNED" : "_NOTE")), 20);
        pen.paragraph(on_page(right_page, {0, 552}, {532, 60}), pen.text("OUTFITTERS_NOTE"), 20);
    }

private:
    /// Praise for what was just put on, or how much is lacking.
    void draw_remark(Pen& pen, const Rect& panel) const {
        const int lacking = desk().tariff.price(shown_) - desk().save->money;
        const bool is_worn = put_on_ == shown_;
        if (!is_worn && (owns(*desk().save, shown_) || lacking <= 0)) {
            return;
        }
        const float since = static_cast<float>(ticks_ - put_on_tick_) * benday::seconds_per_tick;
        const bool swells = is_worn && !desk().preferences->less_motion;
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
        return owns(*desk().save, ware)
                   ? pen.text("SHOP_OWNED")
                   : pen.text("HUD_MONEY", {{"MONEY", desk().tariff.price(ware)}});
    }

    void draw_ware(Pen& pen, const Rect& area, Ware ware) {
        Menu::Control control{.id =
                                  std::string(name_of(ware.rack)) + " " + std::string(ware.name())};
        const bool can_buy = desk().tariff.can_sell(*desk().save, ware);
        if (can_buy || owns(*desk().save, ware)) {
            control.press = [this, ware] {
                take(ware);
            };
        }
        if (pen.enlist(area, control)) {
            shown_ = ware;
        }
        const auto photo = photos_.find(ware);
        pen.picture_panel(area, palette::glass, photo == photos_.end() ? nullptr : photo->second);
        if (owns(*desk().save, ware)) {
            pen.canvas.icon("star_won", area.corner + area.size - 18.0f, 36);
        } else {
            pen.canvas.fill(area, with_opacity(palette::pavement, can_buy ? 0 : 0.35f));
            pen.tag({area.corner - vec2{12, 0}, area.size + vec2{12, 0}}, price_tag(pen, ware));
        }
        card_pixels_ = card_size * (pen.canvas.pixels_of(area).size.y / card_size.y);
    }

    /// Buys it if need be, and puts it on.
    void take(Ware ware) {
        if (!owns(*desk().save, ware)) {
            desk().sounds.cues.push_back({"buy"});
        }
        desk().save.change([tariff = desk().tariff, ware](Save& save) {
            tariff.sell(save, ware);
            put_on(save, ware);
        });
        put_on_ = ware;
        put_on_tick_ = ticks_;
    }

    /// The first seat wears it, close to the camera.
    void pose(const benday::Frame& frame, Ware ware, float seconds) {
        const benday::SeatSet first = benday::only_seat(0);
        benday::Orbit orbit{.distance = 24, .pitch = 12};
        float field_of_view = 0;
        if (ware.rack == Rack::skins) {
            Party party{.costumes = desk().save->costumes};
            party.costumes.front().skin = ware.index;
            desk().studio.draw_line_up(frame, party, first, {}, seconds);
            orbit.target = {-3.3f, 1.4f, 0};
            field_of_view = 8.6f;
        } else if (ware.rack == Rack::hats) {
            wobble_league::draw_line_up(frame, {&wearer_of(ware.index), 1}, first, {}, seconds);
            orbit.target = {-4.1f, 3.0f, 0};
            field_of_view = 7.4f;
        } else {
            desk().studio.draw_truck(frame, ware.index, seconds);
            return;
        }
        frame.scene.viewports.back().camera = {
            .eye = orbit.eye(), .target = orbit.target, .field_of_view = field_of_view};
    }

    const art::animals::Model& wearer_of(int hat) {
        art::animals::Model& model = wearers_[hat];
        if (!model.body) {
            model = wobble_league::model_of(
                {desk().save->wobble_league.entrants.front().animal, hat}, 0);
        }
        return model;
    }

    benday::ImageRef photograph(Ware ware) {
        benday::Frame frame = desk().stage.begin();
        frame.scene.size = card_pixels_;
        frame.scene.look.halftone = false;
        pose(frame, ware, 0);
        return std::make_shared<const benday::Image>(desk().stage.photograph(frame.scene));
    }

    std::vector<Ware> stock_;
    Ware shown_;
    std::optional<Ware> put_on_;
    int put_on_tick_ = 0;
    std::map<Ware, benday::ImageRef> photos_;
    std::map<int, art::animals::Model> wearers_; ///< By hat.
    vec2 card_pixels_{};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Spread> make_outfitters_spread(Book& book) {
    return std::make_unique<OutfittersSpread>(book);
}

} // namespace oddjobs
