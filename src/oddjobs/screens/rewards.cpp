#include "oddjobs/screens/rewards.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/career/calendar.hpp"

#include <utility>

namespace oddjobs {

Rewards::Rewards(Stored<Save>& save, Toasts& toasts, const Stage& stage)
    : save_(save), toasts_(toasts), stage_(stage) {}

void Rewards::note(std::string_view job, std::string_view deed) {
    deeds_.add(job, deed);
    review();
}

void Rewards::review() {
    const std::vector<Achievement> earned = deeds_.earnings(*save_);
    const benday::Locale& locale = stage_.locale();
    for (const Achievement& achievement : earned) {
        toasts_.add({.icon = icon_of(achievement),
                     .heading = locale.text("MEDALS_TOAST"),
                     .text = locale.text(benday::key_for("MEDAL_", achievement.name)),
                     .cue = "unlock"});
    }
    if (!earned.empty()) {
        enter_deeds();
    }
}

void Rewards::save_deeds() {
    if (!deeds_.is_empty()) {
        enter_deeds();
    }
}

void Rewards::enter_deeds() {
    save_.change([deeds = std::exchange(deeds_, {}), time = time_now()](Save& save) {
        deeds.enter_in(save, time);
    });
}

void Rewards::pay(int dollars) {
    if (dollars > 0) {
        save_.change([dollars](Save& save) { pay_in(save, dollars); });
        announce_pay(dollars);
    }
}

void Rewards::pay_for_contest(const Tariff& tariff, benday::SeatSet winners,
                              benday::SeatSet players) {
    const int bonus = (winners & players).any() ? tariff.wage("contest_won") : 0;
    pay(players.any() ? tariff.wage("contest_played") + bonus : 0);
}

void Rewards::announce_pay(int dollars) {
    const benday::Locale& locale = stage_.locale();
    if (dollars > 0) {
        toasts_.add({.icon = "piggy_bank",
                     .heading = locale.text("WALLET_TOAST"),
                     .text = locale.text("HUD_PAY_GAIN", {{"MONEY", dollars}}),
                     .cue = "paid"});
    }
}

void Rewards::announce_no_pay() {
    const benday::Locale& locale = stage_.locale();
    toasts_.add({.icon = "piggy_bank",
                 .heading = locale.text("WALLET_IDLE"),
                 .text = locale.text("WALLET_IDLE_NOTE"),
                 .cue = "menu_refuse"});
}

void Rewards::tell_steam(benday::Steam& steam, double seconds) const {
    for (const Achievement& achievement : all_achievements()) {
        if (medal_of(*save_, achievement).is_earned()) {
            steam.unlock(benday::upper_case(achievement.name));
        }
    }
    steam.update(seconds);
}

} // namespace oddjobs
