#include "benday/platform/clipboard.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/shell/sitting.hpp"

namespace oddjobs {
namespace {

using benday::Locale;

/// Its key in the locale is also its name in the menu.
PageEntry entry(const Locale& locale, const std::string& key, std::function<void()> press) {
    return {locale.text(key), {.id = key, .press = std::move(press)}};
}

} // namespace

std::vector<PageEntry> Sitting::pause_entries(const Locale& locale) {
    std::vector<PageEntry> entries;

    const auto offer_seat = [&](int seat) {
        entries.push_back(entry(locale, "MENU_LEAVE", [this, seat] {
            seating_.leave(seat);
            pausing_seat_ = benday::most_seats;
        }));
        entries.back().text = locale.text("MENU_LEAVE", {{"NAME", seat_name(locale, seat)}});
    };
    const std::optional<int> held = seating_.held_seat();
    if (held) {
        offer_seat(*held);
    } else {
        entries.push_back(entry(locale, "MENU_RESUME", [this] { show(before_pause_); }));
    }
    if (settings_.day_name.empty()) {
        entries.push_back(entry(locale, "MENU_RESTART", [this] { start_again(); }));
    }
    for (const auto& [key, choose] : settings_.pause_choices) {
        entries.push_back(entry(locale, key, choose));
    }
    if (!held && pausing_seat_ < seating_.seats()) {
        offer_seat(pausing_seat_);
    }
    if (settings_.develop_photo) {
        entries.push_back(
            entry(locale, "MENU_PHOTO", [this] { take_out_camera(menu_.last_device()); }));
        const benday::DeviceId device =
            seating_.device_in(pausing_seat_ % seating_.seats()).value_or(benday::left_keys);
        entries.back().text =
            locale.text("MENU_PHOTO", {{"KEY", devices_.names(device)[benday::Button::special]}});
    }
    entries.push_back(entry(locale, "MENU_DEBUG", [this] { show(Screen::inspecting); }));
    entries.push_back(entry(locale, "MENU_QUIT", [this] { close(); }));
    return entries;
}

std::vector<PageEntry> Sitting::summary_entries(const Locale& locale) {
    const bool is_of_run = !settings_.day_name.empty();
    const bool may_go_on = game().next_level().has_value();
    const bool was_lost = game().outcome() != benday::Outcome::won;
    std::vector<PageEntry> entries;
    const auto offer_if = [&](bool wanted, const std::string& key, std::function<void()> press) {
        if (wanted) {
            entries.push_back(entry(locale, key, std::move(press)));
        }
    };
    offer_if(is_of_run || may_go_on, is_of_run ? "MENU_CARRY_ON" : "MENU_NEXT",
             [this] { go_on(); });
    offer_if(!is_of_run && was_lost, "MENU_RETRY",
             [this] { load(game().retry(), Screen::briefing); });
    offer_if(!is_of_run && !was_lost && is_calm() && game().result().stars < 3, "MENU_RESTART",
             [this] { start_again(); });
    offer_if(!is_of_run && !may_go_on && !is_calm(), "MENU_ANOTHER", [this] {
        benday::Options another = with_next_seed(game().options());
        another.map = game().options().map;
        load(another, Screen::briefing);
    });
    offer_if(was_lost, "MENU_WATCH", [this] { load(game().options(), Screen::watching); });
    offer_if(!is_of_run, "MENU_QUIT", [this] { close(); });
    return entries;
}

std::vector<PageEntry> Sitting::contest_entries(const Locale& locale) {
    return {entry(locale, game().next_level() ? "MENU_NEXT_ROUND" : "MENU_REMATCH",
                  [this] { go_on(); }),
            entry(locale, "MENU_QUIT", [this] { close(); })};
}

/// A puzzle's extras are what an earlier try has left.
void Sitting::start_again() {
    benday::Options options = game().options();
    if (is_calm()) {
        options.extras.clear();
    }
    load(options, Screen::briefing);
}

Page Sitting::menu_page(const Locale& locale) {
    Page page{.menu = &menu_,
              .footnote = has_copied_ ? locale.text("CARD_COPIED") : level_note(locale)};
    page.footnote_control = {.id = "code",
                             .press =
                                 [this] {
                                     benday::copy_text(share_code(game().options(), job_.facts()));
                                     has_copied_ = true;
                                 },
                             .is_aside = true};
    std::function<void()> back;
    if (screen_ == Screen::summary) {
        page.notice = level_->view->summary(locale);
        page.entries = job_.facts().is_contest ? contest_entries(locale) : summary_entries(locale);
        if (!page.notice.onward.empty()) {
            page.entries.front().text = page.notice.onward;
        }
    } else {
        page.notice.title = locale.text("PAUSED");
        page.room_below = seat_cards_height;
        page.entries = pause_entries(locale);
        if (const std::optional<int> seat = seating_.held_seat()) {
            page.notice.subtitle =
                locale.text("PAUSED_UNPLUGGED", {{"NAME", seat_name(locale, *seat)}});
        } else {
            back = page.entries.front().control.press;
        }
    }
    menu_.begin(page.entries.front().control.id, back);
    return page;
}

std::string Sitting::level_note(const Locale& locale) const {
    const benday::Options& options = game().options();
    if (options.place == benday::own_place) {
        // No code could name it.
        return "";
    }
    const std::string name =
        settings_.day_name.empty()
            ? locale.text("CARD_DIFFICULTY", {{"DIFFICULTY", options.difficulty}})
            : settings_.day_name;
    return locale.text("CARD_LEVEL", {{"NAME", name}, {"CODE", share_code(options, job_.facts())}});
}

} // namespace oddjobs
