#include "oddjobs/shell/book/rewards.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/shell/calendar.hpp"

#include <utility>

namespace oddjobs {

Rewards::Rewards(Desk& desk) : desk_(desk) {}

void Rewards::note(std::string_view job, std::string_view deed) {
    deeds_.add(job, deed);
    const std::vector<Achievement> earned = deeds_.earnings(*desk_.save);
    const benday::Locale& locale = desk_.stage.locale();
    for (const Achievement& achievement : earned) {
        desk_.toasts.add({.icon = icon_of(achievement),
                          .heading = locale.text("MEDALS_TOAST"),
                          .text = locale.text(benday::key_for("MEDAL_", achievement.name)),
                          .cue = "unlock"});
    }
    if (!earned.empty()) {
        save_deeds();
    }
}

void Rewards::save_deeds() {
    if (!deeds_.is_empty()) {
        desk_.save.change([deeds = std::exchange(deeds_, {}), time = time_now()](Save& save) {
            deeds.enter_in(save, time);
        });
    }
}

void Rewards::pay(int dollars) {
    if (dollars > 0) {
        desk_.save.change([dollars](Save& save) { pay_in(save, dollars); });
        announce_pay(dollars);
    }
}

void Rewards::announce_pay(int dollars) {
    const benday::Locale& locale = desk_.stage.locale();
    if (dollars > 0) {
        desk_.toasts.add({.icon = "piggy_bank",
                          .heading = locale.text("WALLET_TOAST"),
                          .text = locale.text("HUD_PAY_GAIN", {{"MONEY", dollars}}),
                          .cue = "paid"});
    }
}

void Rewards::announce_no_pay() {
    const benday::Locale& locale = desk_.stage.locale();
    desk_.toasts.add({.icon = "piggy_bank",
                      .heading = locale.text("WALLET_IDLE"),
                      .text = locale.text("WALLET_IDLE_NOTE"),
                      .cue = "menu_refuse"});
}

void Rewards::tell_steam(double seconds) const {

    if (!desk_.steam) {
        return;
    }
    for (const Achievement& achievement : achievements) {
        if (medal_of(*desk_.save, achievement).is_earned()) {
            desk_.steam->unlock(benday::upper_case(achievement.name));
        }
    }
    desk_.steam->update(seconds);
}

} // namespace oddjobs
