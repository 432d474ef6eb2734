#include "oddjobs/book/party/choice_cards.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/profile/seat_names.hpp"
#include "oddjobs/screens/round_wording.hpp"

namespace oddjobs {
namespace {

constexpr int bots_thinking_ticks = benday::to_ticks(3.2f);

std::string id_of_choice(int index) {
    return "choice " + std::to_string(index + 1);
}

} // namespace

ChoiceCards::ChoiceCards(Book& book, const PartyNight& night, Take take)
    : book_(book), choices_(choices_for(night)), bots_pick_(bots_choice(night, choices_)),
      is_finale_(night.is_finale(night.scores.size())), take_(std::move(take)) {}

std::string ChoiceCards::first_focus() const {
    return id_of_choice(is_bots_choice() ? bots_pick_ : 0);
}

void ChoiceCards::advance() {
    if (++ticks_ == bots_thinking_ticks && is_bots_choice()) {
        book_.move_focus(id_of_choice(bots_pick_));
        book_.context().sounds.cues.push_back({"stamp"});
    }
}

void ChoiceCards::hear(benday::Signals& signals) const {
    // After this, someone who has left the room holds nobody up.
    constexpr int patience_ticks = benday::to_ticks(20);
    if (is_bots_choice() || ticks_ > patience_ticks) {
        return;
    }
    std::erase_if(signals.presses, [this](const benday::Press& press) {
        return book_.context().seating.seat_of(press.device).value_or(choices_.chooser) !=
               choices_.chooser;
    });
}

void ChoiceCards::draw(Pen& pen, const Rect& area) const {
    constexpr float head_height = 48;
    constexpr float gap = 16;
    const vec2 size{(area.size.x - 2 * gap) / 3, area.size.y - head_height - 8};
    const Rect head{area.corner, {area.size.x, head_height - 10}};
    const std::string key = has_bot_chosen() ? "CHOOSER_HAS_PICKED" : "CHOOSER_PICKS";
    pen.canvas.card(head, {.fill = palette::seats.at(choices_.chooser), .shadow = 3});
    pen.canvas.text(
        pen.text(key + (is_finale_ ? "_FINALE" : ""),
                 {{"NAME", seat_name(pen.frame, choices_.chooser)}}),
        head.centre(), benday::Align::centre,
        {.size = 25, .colour = palette::white, .outline = 2.4f, .room = head.size.x - 16});
    for (int index = 0; index < std::ssize(choices_.bookings); ++index) {
        const vec2 corner{(size.x + gap) * static_cast<float>(index), head_height + 6};
        draw_card(pen, {area.corner + corner, size}, index);
    }
}

bool ChoiceCards::is_bots_choice() const {
    return !book_.context().seating.people()[choices_.chooser];
}

bool ChoiceCards::has_bot_chosen() const {
    return is_bots_choice() && ticks_ >= bots_thinking_ticks;
}

void ChoiceCards::draw_card(Pen& pen, const Rect& area, int index) const {
    const Booking& booking = choices_.bookings.at(index);
    const benday::Locale& locale = pen.frame.locale;
    const bool is_picked = has_bot_chosen() && index == bots_pick_;
    if (!is_bots_choice() || is_picked) {
        pen.enlist(area, {.id = id_of_choice(index), .press = [this, booking] {
                              take_(booking);
                          }});
    }
    const RoundKind& kind = booking.round_kind();
    const std::optional<Card>& card = booking.card;
    const benday::Canvas::Scope faded =
        pen.canvas.place({.opacity = has_bot_chosen() && !is_picked ? 0.3f : 1});
    const auto line = [&](float top, float height) {
        return Rect{area.corner + vec2{5, top}, {area.size.x - 10, height}};
    };
    pen.panel(area, card ? palette::walls[1] : palette::walls[2]);
    pen.canvas.icon(card ? icon_of(card->handicap) : kind.icon, line(4, 62).centre(), 58);
    pen.canvas.card(line(66, area.size.y - 71), {.fill = palette::white, .border = 2, .shadow = 0});
    pen.canvas.text(card ? text_of(pen.frame, *card) : text_of(locale, kind), line(68, 30).centre(),
                    benday::Align::centre,
                    {.size = 23, .colour = palette::red, .room = area.size.x - 16});
    const Rect words = line(96, 106);
    pen.paragraph(benday::centred(words.centre(), words.size - vec2{10, 0}),
                  card ? text_of(pen.frame, *card, "_NOTE") : text_of(locale, kind, "_GOAL"), 18);
    const Rect foot{area.corner + vec2{0, area.size.y - 28}, {area.size.x, 28}};
    pen.canvas.card(foot, {.fill = palette::yellow, .shadow = 0, .corner = 1});
    pen.canvas.text(card ? pen.text("CHOOSER_ANY_ROUND") : line_up_text(locale, kind.line_up),
                    foot.centre(), benday::Align::centre, {.size = 18, .room = foot.size.x - 6});
}

} // namespace oddjobs
