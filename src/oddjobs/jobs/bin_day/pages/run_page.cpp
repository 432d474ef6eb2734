#include "oddjobs/jobs/bin_day/pages/run_page.hpp"

namespace oddjobs::bin_day {

RunPage::RunPage(Book& book, RunKind kind) : Page(book), kind_(kind) {}

void RunPage::advance() {
    ++ticks_;
}

void RunPage::hear(benday::Signals& signals) {
    std::erase_if(signals.presses,
                  [this](const benday::Press& press) { return takes_from_newcomer(press); });
}

void RunPage::drop_hasty_presses(benday::Signals& signals) const {
    constexpr float hasty_seconds = 0.5f;
    if (seconds() < hasty_seconds) {
        std::erase_if(signals.presses,
                      [](const benday::Press& press) { return press.key == benday::Key::use; });
    }
}

RunKind RunPage::kind() const {
    return kind_;
}

const Career& RunPage::career() const {
    return profile().save->section<Career>();
}

const RunTuning& RunPage::tuning() const {
    return context().jobs.tuning<RunTuning>();
}

Run RunPage::run() const {
    return career().run_of(kind_).value_or(Run{.kind = kind_});
}

float RunPage::seconds() const {
    return static_cast<float>(ticks_) * benday::seconds_per_tick;
}

/// Anyone may go back.
bool RunPage::takes_from_newcomer(const benday::Press& press) const {
    using benday::Key;
    if (press.device == benday::mouse || seating().seat_of(press.device) ||
        press.key == Key::pause || press.key == Key::dash) {
        return false;
    }
    if (!press.is_direction() && seating().join(press.device)) {
        play_cue("join");
    }
    return true;
}

} // namespace oddjobs::bin_day
