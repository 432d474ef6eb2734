#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/book/book.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/pages/polaroid.hpp"
#include "oddjobs/jobs/bin_day/pages/showroom.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Align;

class ShopPage : public Page {
public:
    explicit ShopPage(Book& book)
        : Page(book), stock_(Shop::stock(*profile().save)), shown_(stock_.front()) {}

    /// The press that left the summary may come twice, and must not buy anything.
    std::string first_focus() const override {
        return "next day";
    }

    void advance() override {
        ++ticks_;
    }

    void draw_left(Pen& pen) override {
        constexpr int to_a_shelf = 4;
        pen.heading(left_page, pen.text("SHOP_TITLE"));
        pen.purse(left_page, profile().save->money);

        for (const int shelf : {0, 1}) {
            const float top = 78 + 184 * static_cast<float>(shelf);
            pen.canvas.text(pen.text(shelf == 0 ? "SHOP_FOR_TRUCK" : "SHOP_FOR_CREW"),
                            left_page.corner + vec2{0, top + 1}, Align::left, {.size = 20});
            for (int place = 0; place < to_a_shelf; ++place) {
                const vec2 corner{137 * static_cast<float>(place), top + 18};
                draw_ware(pen, on_page(left_page, corner, {120, 138}),
                          stock_.at(shelf * to_a_shelf + place));
            }
        }
        draw_description(pen, on_page(left_page, {0, 440}, {532, 112}));
        draw_back_button(pen);
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 420});
        pen.live_panel(panel, palette::walls[4], [this](const benday::Frame& frame) {
            Party party = party_in(*profile().save);
            party.seats = context().seats();
            context().kept.get<Showroom>().draw(
                studio(), frame, party, static_cast<float>(ticks_) * benday::seconds_per_tick);
        });
        pen.caption(panel, name_of_next_day(pen.frame.locale, run()));
        draw_calendar(pen, on_page(right_page, {0, 452}, {532, 60}));
        pen.button(on_page(right_page, {0, 536}, {532, 76}), pen.text("SHOP_NEXT_DAY"),
                   palette::lawn, {.id = "next day", .press = [this] {
                                       play_run(book());
                                   }});
    }

private:
    const Shop& shop() const {
        return context().jobs.tuning<Shop>();
    }

    static std::string money(const Pen& pen, int dollars) {
        return pen.text("HUD_MONEY", {{"MONEY", dollars}});
    }

    Run run() const {
        return profile().save->section<Career>().run.value_or(Run{});
    }

    int holders(PowerUp ware) const {
        return facts_of(ware).is_personal ? context().seats() : 1;
    }

    /// The seats that have room for one more. For the truck's gear that is seat 0, or none.
    std::vector<int> takers(PowerUp ware) const {
        const Run now = run();
        std::vector<int> seats;
        for (int seat = 0; seat < holders(ware); ++seat) {
            if (gear_for(now, ware, seat).has_room_for(ware)) {
                seats.push_back(seat);
            }
        }
        return seats;
    }

    std::optional<int> lowest_price(PowerUp ware) const {
        std::optional<int> lowest;
        for (const int seat : takers(ware)) {
            const int price = shop().price(run(), ware, seat);
            lowest = std::min(price, lowest.value_or(price));
        }
        return lowest;
    }

    int count_owned(PowerUp ware) const {
        const Run now = run();
        int owned = 0;
        for (int seat = 0; seat < holders(ware); ++seat) {
            owned += gear_for(now, ware, seat).count(ware);
        }
        return owned;
    }

    void draw_ware(Pen& pen, const Rect& area, PowerUp ware) {
        constexpr int most_stars = 4;
        const std::optional<int> price = lowest_price(ware);
        const bool is_affordable = price && *price <= profile().save->money;
        Menu::Control control{.id = std::string(facts_of(ware).name)};
        if (is_affordable) {
            control.press = [this, ware] {
                offer(ware);
            };
        }
        if (pen.enlist(area, control)) {
            shown_ = ware;
        }
        const int owned = count_owned(ware);
        const Colour unsold = is_affordable ? palette::glass : palette::pavement;
        pen.panel(area, owned > 0 ? palette::mint : unsold);
        {
            const benday::Canvas::Scope faded =
                pen.canvas.place({.opacity = is_affordable || !price ? 1 : 0.55f});
            pen.canvas.icon(facts_of(ware).name, area.corner + vec2{area.size.x / 2, 36}, 64);
        }
        pen.canvas.text(pen.text(key_for("GEAR_", facts_of(ware).name)),
                        area.corner + vec2{area.size.x / 2, 88}, Align::centre,
                        {.size = 18, .room = area.size.x - 6, .lines = 2});
        pen.tag({area.corner, area.size + vec2{0, 8}},
                price ? money(pen, *price) : pen.text("SHOP_OWNED"));
        for (int star = 0; star < std::min(owned, most_stars); ++star) {
            pen.canvas.icon("star_won", area.corner + vec2{14, 14 + 20 * static_cast<float>(star)},
                            22);
        }
    }

    void draw_description(Pen& pen, const Rect& area) const {
        const PowerUpFacts& facts = facts_of(shown_);
        const std::string key = key_for("GEAR_", facts.name);
        pen.canvas.card(area, {.fill = palette::white, .shadow = 3});
        pen.canvas.text(pen.text(key), area.corner + vec2{14, 25}, Align::left,
                        {.size = 28, .room = 330});
        if (facts.most > 1) {
            pen.tag({area.corner, {area.size.x, 28}},
                    pen.text("SHOP_STACKS", {{"MOST", facts.most}}));
        }
        pen.canvas.text(pen.text(key + "_NOTE"), area.corner + vec2{14, 76}, Align::left,
                        {.size = 21, .room = area.size.x - 28, .lines = 2});
        pen.keep_in_sight(area, pen.text(key + "_NOTE"));
    }

    /// A leaf for each day in this place, with a star on those that are done.
    void draw_calendar(Pen& pen, const Rect& area) const {
        const Run now = run();
        const int done = now.is_in_village() ? now.days_done - days_in_a_place : now.days_done;
        const float spacing = (area.size.x + 14) / days_in_a_place;
        for (int day = 0; day < days_in_a_place; ++day) {
            const Rect leaf{area.corner + vec2{spacing * static_cast<float>(day), 0},
                            {spacing - 14, area.size.y}};
            pen.canvas.card(
                leaf, {.fill = day == done ? palette::walls[0] : palette::white, .shadow = 3});
            if (day < done) {
                pen.canvas.icon("star_won", leaf.centre(), 44);
            } else {
                pen.canvas.text(std::to_string(day + 1), leaf.centre(), Align::centre,
                                {.size = 32});
            }
        }
    }

    void offer(PowerUp ware) {
        if (!facts_of(ware).is_personal || context().seats() == 1) {
            buy(ware, 0);
            return;
        }
        const benday::Locale& locale = book().locale();
        Message question{.title = locale.text(key_for("GEAR_", facts_of(ware).name)),
                         .text = locale.text("SHOP_FOR_WHOM")};
        for (const int seat : takers(ware)) {
            if (shop().can_sell(*profile().save, ware, seat)) {
                const bool is_person = !profile().preferences->bots || seating().people()[seat];
                const std::string text =
                    locale.text(is_person ? "SHOP_FOR_PERSON" : "SHOP_FOR_BOT",
                                {{"SEAT", seat + 1}, {"MONEY", shop().price(run(), ware, seat)}});
                question.answers.push_back({text, [this, ware, seat] {
                                                buy(ware, seat);
                                            }});
            }
        }
        question.answers.push_back({locale.text("BOOK_BACK")});
        book().tell(question);
    }

    void buy(PowerUp ware, int seat) {
        profile().save.change(
            [shop = shop(), ware, seat](Save& save) { shop.sell(save, ware, seat); });
        play_cue("buy");
    }

    std::vector<PowerUp> stock_;
    PowerUp shown_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Page> make_shop_page(Book& book) {
    return std::make_unique<ShopPage>(book);
}

} // namespace oddjobs::bin_day
