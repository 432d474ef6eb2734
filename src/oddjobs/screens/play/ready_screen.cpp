#include "oddjobs/screens/play/ready_screen.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/screens/cards.hpp"
#include "oddjobs/screens/play/round_banner.hpp"
#include "oddjobs/screens/round_wording.hpp"

namespace oddjobs {
namespace {

using benday::Align;
using benday::Canvas;
using benday::vec2;

/// Holding it says "ready". A tap does what it does in the round.
constexpr benday::Button ready_button = benday::Button::special;
constexpr int ready_hold_ticks = benday::to_ticks(0.4f);
constexpr float ready_card_width = 900;
constexpr vec2 roll_call_cell{217, 40};

} // namespace

ReadyScreen::ReadyScreen(Play& play, const PartyRound& round) : LevelScreen(play), round_(round) {
    load_practice();
}

/// It has the real level's attempt, so it needs no proof, but it is no guide to that level's
/// surprises for long: any input sends it another way.
void ReadyScreen::load_practice() {
    loading_ = load_level(play().job, play().options(), {.skills = {benday::Skill::clumsy}});
}

void ReadyScreen::hear_pointer(const benday::Signals& signals) {
    const std::optional<int> seat = play().context.seating.seat_of(benday::mouse);
    if (seat && signals.clicked && roll_call_pixels_.contains(*signals.clicked)) {
        toggle(*seat);
    } else if (practice_) {
        practice_->point(signals, play().context.seating);
    }
}

void ReadyScreen::hear_press(const benday::Press& press) {
    if (press.key == benday::Key::pause) {
        pause(press.device);
    }
}

void ReadyScreen::hear_practice(std::span<const benday::Input> inputs) {
    const benday::Seating& seating = play().context.seating;
    for (int seat = 0; seat < std::ssize(inputs); ++seat) {
        int& held = held_ticks_.at(seat);
        held = seating.people()[seat] && inputs[seat].controls.buttons.has(ready_button) ? held + 1
                                                                                         : 0;
        if (held == ready_hold_ticks) {
            toggle(seat);
        }
    }
}

void ReadyScreen::toggle(int seat) {
    ready_.flip(seat);
    play().cue(ready_[seat] ? "menu_choose" : "menu_back");
}

void ReadyScreen::act(const benday::Signals& signals) {
    pause_if_deserted(signals);
    if (loading_.is_ready()) {
        practice_ = loading_.take();
        practice_->connect(play().context);
        practice_->session.add_listener(
            [this](int /*tick*/, std::span<const benday::Input> inputs) { hear_practice(inputs); });
        play().context.seating.forget_presses();
    }
}

void ReadyScreen::tick() {
    constexpr int last_look_ticks = benday::to_ticks(0.6f);
    const benday::SeatSet people = play().context.seating.people();
    if (practice_) {
        practice_->session.advance();
        practice_->view->set_audience({.people = people});
        practice_->view->advance();
        if (practice_->session.is_over() && !loading_.is_pending()) {
            load_practice();
        }
    }
    // The card makes way for the practice once everyone is busy with that.
    constexpr int reading_ticks = benday::to_ticks(9);
    if (!read_at_ && practice_ && ticks >= reading_ticks && people.any() &&
        practice_->session.players() == people) {
        read_at_ = seconds();
    }
    ready_ &= people;
    all_ready_ticks_ = ready_ == people ? all_ready_ticks_ + 1 : 0;
    if (all_ready_ticks_ >= (people.any() ? last_look_ticks : pacing::briefing_ticks)) {
        play().begin();
    }
}

void ReadyScreen::restart() {
    LevelScreen::restart();
    read_at_.reset();
}

void ReadyScreen::listen() {
    shown_view().listen(play().context.sounds);
}

LevelScreen::Joining ReadyScreen::joining() const {
    return Joining::all_but_mouse;
}

bool ReadyScreen::may_be_interrupted() const {
    return ticks >= pacing::sliding_ticks;
}

benday::SeatSet ReadyScreen::ready() const {
    return ready_;
}

const benday::Game* ReadyScreen::practice() const {
    return practice_ ? &practice_->session.game() : nullptr;
}

benday::View& ReadyScreen::shown_view() const {
    return practice_ ? *practice_->view : play().view();
}

void ReadyScreen::draw(const benday::Frame& frame) {
    benday::Frame over = level_frame(frame);
    play().picture.add_people(over);
    play().picture.draw(over, shown_view(), {});
    const float shown = slide_in(over, seconds());
    {
        const Canvas::Scope slid = over.canvas.place({.at = {-300 * (1 - shown), 0}});
        draw_practice_sign(over);
    }
    const float read = read_at_ ? benday::ease_in_out(3 * (seconds() - *read_at_)) : 0;
    const Canvas::Scope slid =
        over.canvas.place({.at = {0, -300 * (1 - shown) - card_foot() * read}});
    draw_card(over);
    draw_roll_call(over, card_foot() + 6);
    play().picture.draw_seats(over, shown_view(), 1, card_foot() + roll_call_cell.y + 12);
}

float ReadyScreen::card_foot() const {
    return round_.booking.card ? 116 : 92;
}

void ReadyScreen::draw_card(const benday::Frame& frame) const {
    Canvas& canvas = frame.canvas;
    const RoundKind& kind = round_.kind();
    const std::optional<Card>& card = round_.booking.card;
    const benday::Rect area{{(canvas.size().x - ready_card_width) / 2, 8},
                            {ready_card_width, card_foot() - 8}};
    canvas.card(area, {.border = 4});
    const benday::Rect head{area.corner, {250, area.size.y}};
    canvas.card(head, {.fill = round_.number >= round_.rounds ? palette::red : palette::roofs[3],
                       .border = 4,
                       .shadow = 0});
    canvas.text(round_name(frame.locale, round_.number, round_.rounds), head.centre() - vec2{0, 23},
                Align::centre, benday::outlined(19, 236));
    canvas.text(text_of(frame.locale, kind), head.centre() + vec2{0, 12}, Align::centre,
                {.size = 34, .colour = palette::yellow, .outline = 3, .room = 236});
    const vec2 left = area.corner + vec2{320, 0};
    const float room = area.size.x - 330;
    canvas.icon(kind.icon, area.corner + vec2{285, 42}, 52);
    canvas.text(text_of(frame.locale, kind, "_GOAL"), left + vec2{0, 20}, Align::left,
                {.size = 27, .colour = palette::red, .room = room});
    canvas.text(text_of(frame.locale, kind, "_HOW"), left + vec2{0, 57}, Align::left,
                {.size = 18, .room = room, .lines = 2});
    if (card) {
        canvas.icon(icon_of(card->handicap), area.corner + vec2{285, 90}, 26);
        canvas.text(text_of(frame, *card, "_NOTE"), left + vec2{0, 91}, Align::left,
                    {.size = 18, .colour = palette::roofs[3], .room = room});
    }
}

/// Once the card has gone, it has the goal.
void ReadyScreen::draw_practice_sign(const benday::Frame& frame) const {
    Canvas& canvas = frame.canvas;
    const benday::Rect sign{{12, canvas.size().y * 0.56f}, {210, 78}};
    const RoundKind& kind = round_.kind();
    canvas.card(sign, {.fill = palette::yellow, .shadow = 3, .see_through = true});
    canvas.text(frame.locale.text("READY_PRACTICE"), sign.centre() - vec2{0, 23}, Align::centre,
                {.size = 21, .room = sign.size.x - 8});
    canvas.text(read_at_ ? text_of(frame.locale, kind, "_GOAL")
                         : line_up_text(frame.locale, kind.line_up),
                sign.centre() + vec2{0, 13}, Align::centre,
                {.size = 18, .room = sign.size.x - 8, .lines = 2});
}

/// In one row, with a gap between the sides.
void ReadyScreen::draw_roll_call(const benday::Frame& frame, float top) {
    const std::vector<benday::SeatSet> sides = sides_of(round_);
    const float gap = (ready_card_width - benday::most_seats * roll_call_cell.x) /
                      static_cast<float>(sides.size() - 1);
    benday::Rect cell{{(frame.canvas.size().x - ready_card_width) / 2, top}, roll_call_cell};
    roll_call_pixels_ = frame.canvas.pixels_of({cell.corner, {ready_card_width, cell.size.y}});
    for (const benday::SeatSet side : sides) {
        for (int seat = 0; seat < benday::most_seats; ++seat) {
            if (side[seat]) {
                draw_answer(frame, seat, cell);
                cell.corner.x += cell.size.x;
            }
        }
        cell.corner.x += gap;
    }
}

void ReadyScreen::draw_answer(const benday::Frame& frame, int seat,
                              const benday::Rect& cell) const {
    Canvas& canvas = frame.canvas;
    const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
    const bool is_ready = !names || ready_[seat];
    canvas.card(cell, {.fill = is_ready ? palette::mint : palette::white, .shadow = 3});
    if (const int held = held_ticks_.at(seat); held > 0 && held < ready_hold_ticks) {
        const float share = static_cast<float>(held) / ready_hold_ticks;
        canvas.fill({cell.corner + 2.0f, (cell.size - 4.0f) * vec2{share, 1}},
                    is_ready ? palette::white : palette::mint);
    }
    const SeatTag tag{.seat = seat,
                      .fill = shown_view().colour_of(seat),
                      .room = is_ready ? 110 : short_tag_room};
    const float tag_width = width_of(frame, tag);
    draw_seat_tag(frame, tag, cell.corner + vec2{5 + tag_width / 2, cell.size.y / 2});
    benday::LabelPart part{.text = frame.locale.text("READY_YES")};
    if (names && !is_ready) {
        part = {.key = names->is_mouse ? "↖" : (*names)[ready_button],
                .text = frame.locale.text(names->is_mouse ? "READY_ASK" : "READY_HOLD")};
    }
    draw_part(canvas, part, cell.corner + vec2{tag_width + 10, cell.size.y / 2},
              cell.size.x - tag_width - 13);
}

} // namespace oddjobs
