#include "oddjobs/book/party/results_page.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/book/party/party_rounds.hpp"

#include <algorithm>

namespace oddjobs {

ResultsPage::ResultsPage(Book& book) : Page(book), night(context().party.value_or(PartyNight{})) {}

void ResultsPage::advance() {
    ++ticks_;
}

void ResultsPage::hear(benday::Signals& signals) {
    constexpr int longest_deaf_ticks = benday::to_ticks(5);
    // In every job this is a button to hammer, and in a menu it would go back.
    std::erase_if(signals.presses,
                  [](const benday::Press& press) { return press.key == benday::Key::dash; });
    if (ticks_ < deaf_until_) {
        if (!signals.presses.empty()) {
            const int after_a_lull = ticks_ + benday::to_ticks(0.7f);
            deaf_until_ = std::clamp(after_a_lull, deaf_until_, longest_deaf_ticks);
        }
        signals.presses.clear();
        signals.clicked.reset();
    }
}

float ResultsPage::seconds() const {
    const float head_start = profile().preferences->less_motion ? 60 : 0;
    return head_start + static_cast<float>(ticks_) * benday::seconds_per_tick;
}

void ResultsPage::go_on() {
    if (night.is_over()) {
        book().replace_with(make_gazette_page);
    } else {
        play_party_round(book());
    }
}

void ResultsPage::draw_podium(Pen& pen, const Rect& area, const BySeat& places) const {
    pen.live_panel(area, palette::walls[1], [this, places](const benday::Frame& frame) {
        studio().draw_podium(frame, places, seconds());
    });
}

void ResultsPage::draw_name(Pen& pen, const Rect& area, int seat) {
    pen.canvas.card(area, {.fill = palette::seats.at(seat), .shadow = 0});
    letter_seat(pen.frame, seat, area);
}

} // namespace oddjobs
