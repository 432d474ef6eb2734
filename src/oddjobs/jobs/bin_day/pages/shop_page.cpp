#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/career/play.hpp"
#include "oddjobs/jobs/bin_day/career/shop.hpp"
#include "oddjobs/jobs/bin_day/pages/pages.hpp"
#include "oddjobs/jobs/bin_day/pages/run_page.hpp"
#include "oddjobs/jobs/bin_day/pages/shop_cards.hpp"
#include "oddjobs/jobs/bin_day/pages/shop_cursors.hpp"
#include "oddjobs/jobs/bin_day/pages/shop_floor.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>
#include <bit>

namespace oddjobs::bin_day {
namespace {

using Shelf = std::vector<PowerUp>;
using Shopper = std::optional<int>; ///< A seat, or nothing for the mouse.

constexpr float shelf_step = 160;
constexpr Rect back_area{left_page.corner + vec2{0, 572}, {150, 42}};
constexpr Rect reroll_area{left_page.corner + vec2{176, 572}, {356, 42}};
constexpr Rect onward_area{right_page.corner + vec2{0, 544}, {532, 70}};

Rect ware_area(std::size_t shelf, std::size_t place) {
    return on_page(left_page,
                   {182 * static_cast<float>(place), 66 + shelf_step * static_cast<float>(shelf)},
                   {168, 118});
}

Rect wearer_area(int seat) {
    return on_page(left_page, {136 * static_cast<float>(seat), 390}, {124, 58});
}

std::string ware_id(PowerUp ware) {
    return std::string(facts_of(ware).name);
}

std::string wearer_id(int seat) {
    return "wearer " + std::to_string(seat + 1);
}

/// `fresh`, with what was on the shelf already in its old place.
Shelf in_old_places(Shelf fresh, const Shelf& old) {
    for (std::size_t place = 0; place < std::min(old.size(), fresh.size()); ++place) {
        if (const auto found = std::ranges::find(fresh, old[place]); found != fresh.end()) {
            std::swap(*found, fresh[place]);
        }
    }
    return fresh;
}

class ShopPage : public RunPage {
public:
    ShopPage(Book& book, RunKind kind) : RunPage(book, kind), floor_(run()) {
        // Without bots, people move up into the seats that they will have in the day.
        seating().resize(context().seats());
        seating().resize(benday::most_seats);
        restock();
    }

    /// The press that left the summary may come twice, and must not buy anything.
    std::string first_focus() const override {
        return "next day";
    }

    void advance() override {
        RunPage::advance();
        floor_.advance();
        restock();
    }

    void hear(benday::Signals& signals) override {
        RunPage::hear(signals);
        if (signals.pointed || signals.clicked) {
            last_shopper_.reset();
        }
        std::erase_if(signals.presses, [this](const benday::Press& press) { return takes(press); });
    }

    void draw_left(Pen& pen) override {
        pen.heading(left_page, pen.text(run().shop == ShopDoor::sale ? "SHOP_SALE" : "SHOP_TITLE"));
        pen.purse(left_page, run().cash);
        draw_shelves(pen);
        draw_wearers(pen);
        const Rect note = on_page(left_page, {0, 464}, {532, 92});
        if (shown_) {
            draw_ware_note(pen, note, *shown_);
        } else {
            pen.note(note, pen.text("SHOP_HINT"), 20);
        }
        draw_button(pen, "back", pen.text("BOOK_BACK"), palette::walls[2]);
        const int price = price_of_reroll(tuning(), run());
        draw_button(pen, "reroll",
                    price == 0 ? pen.text("SHOP_REROLL_FREE")
                               : pen.text("SHOP_REROLL", {{"MONEY", price}}),
                    price <= run().cash ? palette::walls[0] : palette::pavement);
        cursors_.draw(pen, left_page, with_cursors(), stalls());
    }

    void draw_right(Pen& pen) override {
        const Rect panel = on_page(right_page, {0, 8}, {532, 436});
        Party party = party_in(context(), kind());
        party.seats = context().seats();
        floor_.draw(pen, panel, context(), party);
        pen.caption(panel, name_of_next_day(pen.frame.locale, run()));
        if (run().second_chances > 0) {
            pen.tag(panel, pen.text("SHOP_CHANCES", {{"CHANCES", run().second_chances}}));
        }
        draw_calendar(pen, on_page(right_page, {0, 462}, {532, 58}), run());
        const bool is_storm = run().extras.story == Story::storm;
        draw_button(pen, "next day", pen.text(is_storm ? "SHOP_NEXT_DAY" : "SHOP_TO_CONTRACTS"),
                    palette::lawn);
        cursors_.draw(pen, right_page, with_cursors(), stalls());
    }

private:
    benday::SeatSet with_cursors() const {
        benday::SeatSet seats = seating().people();
        if (const std::optional<int> pointing = seating().seat_of(benday::mouse)) {
            seats.reset(*pointing);
        }
        return seats;
    }

    /// A cursor on a ware that has gone stays in its place.
    void restock() {
        for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
            const Shelf old = shelves_.at(shelf);
            const Shelf fresh = in_old_places(
                shelf_of(tuning(), career(), run(), shelf == 1, context().seats()), old);
            shelves_.at(shelf) = fresh;
            for (std::size_t place = 0; place < old.size(); ++place) {
                if (std::ranges::count(fresh, old[place]) == 0) {
                    follow(ware_id(old[place]),
                           place < fresh.size() ? ware_id(fresh[place]) : wearer_id(0));
                }
            }
        }
    }

    void follow(const std::string& from, const std::string& to) {
        cursors_.follow(from, to);
        if (book().focus() == from) {
            book().move_focus(to);
        }
    }

    std::vector<Stall> stalls() {
        std::vector<Stall> all{{"next day", onward_area,
                                [this](Shopper) {
                                    leave_shop(book(), kind());
                                }},
                               {"back", back_area,
                                [this](Shopper) {
                                    book().turn_back();
                                }},
                               {"reroll", reroll_area, [this](Shopper) {
                                    try_reroll();
                                }}};
        for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
            for (std::size_t place = 0; place < shelves_.at(shelf).size(); ++place) {
                const PowerUp ware = shelves_.at(shelf)[place];
                all.push_back(
                    {ware_id(ware), ware_area(shelf, place), [this, ware](Shopper shopper) {
                         try_buy(ware, wearer_for(shopper));
                     }});
            }
        }
        for (int seat = 0; seat < context().seats(); ++seat) {
            all.push_back({wearer_id(seat), wearer_area(seat), [this, seat](Shopper shopper) {
                               wearers_[shopper] = seat;
                           }});
        }
        return all;
    }

    /// A stall as the mouse works it.
    static Menu::Control control_of(const Stall& stall) {
        return {.id = stall.id, .press = [press = stall.press] {
                    press(std::nullopt);
                }};
    }

    Stall stall_named(const std::string& id) {
        const std::vector<Stall> all = stalls();
        return *std::ranges::find(all, id, &Stall::id);
    }

    /// Returns whether the press is used up. The book's focus follows whoever pressed last.
    bool takes(const benday::Press& press) {
        using benday::Key;
        const std::optional<int> seat = seating().seat_of(press.device);
        if (!seat || press.device == benday::mouse || press.key == Key::pause) {
            return false;
        }
        if (press.key == Key::dash) {
            return leaves(*seat);
        }
        // An earlier press of the same frame may have turned the page.
        if (!book().is_open_at(*this)) {
            return true;
        }
        const std::vector<Stall> all = stalls();
        if (press.is_direction() && cursors_.move(*seat, press.key, all)) {
            play_cue("menu_move");
        }
        last_shopper_ = seat;
        book().move_focus(cursors_.stall_of(*seat, all).id);
        if (press.key == Key::use) {
            play_cue("menu_choose");
            cursors_.stall_of(*seat, all).press(seat);
        }
        return true;
    }

    bool leaves(int seat) {
        if (seating().people().count() == 1) {
            return false;
        }
        seating().leave(seat);
        play_cue("menu_back");
        return true;
    }

    int first_person() const {
        const benday::SeatSet people = seating().people();
        return people.none() ? 0 : std::countr_zero(people.to_ulong());
    }

    /// People buy for themselves, until they pick another of the crew.
    int wearer_for(Shopper shopper) const {
        const auto picked = wearers_.find(shopper);
        const int own = shopper.value_or(seating().seat_of(benday::mouse).value_or(first_person()));
        return std::min(picked != wearers_.end() ? picked->second : own, context().seats() - 1);
    }

    void change_run(const std::function<void(const RunTuning&, Run&)>& change) {
        profile().save.change([numbers = tuning(), which = kind(), change](Save& save) {
            if (std::optional<Run>& changed = save.section<Career>().run_of(which)) {
                change(numbers, *changed);
            }
        });
        restock();
    }

    void refuse(Patter why) {
        floor_.say(why);
        play_cue("menu_refuse");
    }

    void try_buy(PowerUp ware, int seat) {
        if (!can_buy(tuning(), run(), ware, seat)) {
            refuse(gear_for(run(), ware, seat).has_room_for(ware) ? Patter::too_dear
                                                                  : Patter::has_one);
            return;
        }
        change_run(
            [ware, seat](const RunTuning& numbers, Run& now) { buy(numbers, now, ware, seat); });
        floor_.say(Patter::sold);
        play_cue("buy");
    }

    void try_reroll() {
        if (price_of_reroll(tuning(), run()) > run().cash) {
            refuse(Patter::too_dear);
            return;
        }
        change_run(reroll);
        floor_.say(Patter::reroll);
        play_cue("restocked");
    }

    void draw_button(Pen& pen, const std::string& id, const std::string& label, Colour fill) {
        const Stall stall = stall_named(id);
        pen.button(stall.area, label, fill, control_of(stall));
    }

    void draw_shelves(Pen& pen) {
        const Run now = run();
        const int seat = wearer_for(last_shopper_);
        shown_.reset();
        for (std::size_t shelf = 0; shelf < shelves_.size(); ++shelf) {
            draw_plank(
                pen,
                on_page(left_page, {-4, 186 + shelf_step * static_cast<float>(shelf)}, {540, 24}),
                shelf == 0 ? pen.text("SHOP_FOR_TRUCK")
                           : pen.text("SHOP_FOR_WEARER", {{"NAME", wearer_name(pen, seat)}}));
            for (const PowerUp ware : shelves_.at(shelf)) {
                const Stall stall = stall_named(ware_id(ware));
                if (pen.enlist(stall.area, control_of(stall))) {
                    shown_ = ware;
                }
                const Gear& gear = gear_for(now, ware, seat);
                draw_ware(pen, stall.area,
                          {.ware = ware,
                           .price = gear.has_room_for(ware)
                                        ? std::optional(price_of(tuning(), now, ware, seat))
                                        : std::nullopt,
                           .owned = gear.count(ware),
                           .can_buy = can_buy(tuning(), now, ware, seat)});
            }
        }
    }

    /// With nobody seated, the first seat is the mouse's.
    std::string wearer_name(const Pen& pen, int seat) const {
        return seat == 0 && seating().people().none()
                   ? person_name(pen.frame.locale, crew_names(*profile().save), seat)
                   : seat_name(pen.frame, seat);
    }

    void draw_wearers(Pen& pen) {
        for (int seat = 0; seat < context().seats(); ++seat) {
            const Stall stall = stall_named(wearer_id(seat));
            pen.enlist(stall.area, control_of(stall));
            draw_wearer(pen, stall.area, seat, wearer_name(pen, seat), run().extras.crew.at(seat),
                        seat == wearer_for(last_shopper_));
        }
    }

    ShopFloor floor_;
    ShopCursors cursors_{"next day"};
    std::array<Shelf, 2> shelves_; ///< For the lorry, and to wear.
    std::map<Shopper, int> wearers_;
    Shopper last_shopper_;
    std::optional<PowerUp> shown_;
};

} // namespace

MakePage shop_page(RunKind kind) {
    return [kind](Book& book) {
        return std::make_unique<ShopPage>(book, kind);
    };
}

} // namespace oddjobs::bin_day
