#include "oddjobs/book/lobby_page.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/book/book.hpp"

#include <algorithm>

namespace oddjobs {
namespace {

using benday::Button;
using benday::Key;

constexpr int waving_ticks = 50;

} // namespace

void LobbyPage::advance() {
    ++ticks_;
    // Between games a seat is not held for a gamepad that has gone.
    if (const std::optional<int> seat = seating().held_seat()) {
        seating().leave(*seat);
    }
}

void LobbyPage::hear(benday::Signals& signals) {
    std::erase_if(signals.presses, [this](const benday::Press& press) {
        return book().is_open_at(*this) && takes(press);
    });
}

std::optional<vec2> LobbyPage::spotlight() const {
    constexpr int lingering_ticks = 40;
    const int until = std::ranges::max(waves_until_);
    const bool is_keyed = book().last_device() != benday::mouse;
    return is_keyed && until > 0 && ticks_ < until + lingering_ticks
               ? std::optional(left_page.corner + vec2{266, 220})
               : std::nullopt;
}

bool LobbyPage::takes(const benday::Press& press) {
    if (const std::optional<int> own = seating().seat_of(press.device);
        own && press.key == Key::taunt) {
        waves_until_.at(*own) = ticks_ + waving_ticks;
        play_cue("taunted");
        return true;
    }
    if (press.device == benday::mouse || press.key >= Key::up) {
        return false;
    }

    const std::optional<int> seat = seating().seat_of(press.device);
    if (!seat) {
        if (press.key == Key::dash || !seating().join(press.device)) {
            return false;
        }
        waves_until_.at(seating().seat_of(press.device).value_or(0)) = ticks_ + waving_ticks;
        play_cue("join");
        return true;
    }
    if (press.key == Key::special) {
        book().turn_to(player_page_of(*seat));
        return true;
    }
    if (press.key == Key::prev || press.key == Key::next) {
        change_costume(*seat, press.key == Key::prev ? 1 : 0, press.key == Key::next ? 1 : 0);
        return true;
    }
    if (press.key == Key::dash && seating().people().count() > 1) {
        seating().leave(*seat);
        play_cue("menu_back");
        return true;
    }
    return false;
}

void LobbyPage::change_costume(int seat, int firsts, int seconds) {
    step_looks(seat, firsts, seconds);
    waves_until_.at(seat) = ticks_ + waving_ticks;
}

void LobbyPage::step_looks(int seat, int firsts, int seconds) {
    benday::Costume costume = profile().save->costumes.at(seat);
    if (firsts != 0) {
        costume.skin = next_owned(*profile().save, {skins_rack, costume.skin});
    }
    costume.colour = stepped(costume.colour, seconds, art::colour_names.size());
    profile().save.change([seat, costume](Save& save) { save.costumes.at(seat) = costume; });
}

LobbyPage::Looks LobbyPage::looks_of(int seat) const {
    const benday::Costume costume = profile().save->costumes.at(seat);
    return {.first_key = key_for("SKIN_", art::skin_names.at(costume.skin)),
            .second_key = key_for("COLOUR_", art::colour_names.at(costume.colour)),
            .second_colour = mix(art::cloths.at(costume.colour), palette::white, 0.55f),
            .seat_colour = palette::seats.at(seat),
            .second_icon = "trousers"};
}

std::string LobbyPage::key_prefix() const {
    return "LOBBY_";
}

benday::SeatSet LobbyPage::seats_filled() const {
    return profile().preferences->bots ? ~benday::SeatSet{} : seating().people();
}

void LobbyPage::draw_line_up(const benday::Frame& frame, benday::SeatSet waving, float seconds) {
    studio().draw_line_up(frame, seats_filled(), waving, seconds);
}

float LobbyPage::seconds() const {
    return static_cast<float>(ticks_) * benday::seconds_per_tick;
}

void LobbyPage::draw_left(Pen& pen) {
    const Rect line_up = on_page(left_page, {0, 8}, {532, 250});
    benday::SeatSet waving;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        waving[seat] = ticks_ < waves_until_.at(seat);
    }
    pen.live_panel(line_up, palette::glass,
                   [&](const benday::Frame& frame) { draw_line_up(frame, waving, seconds()); });
    pen.caption(line_up, pen.text(key_prefix() + "TITLE"));
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        draw_seat(pen, seat);
    }

    const auto join_key = [&](benday::DeviceId device) {
        return devices().names(device)[Button::use];
    };
    pen.paragraph(on_page(left_page, {0, 440}, {532, 54}),
                  pen.text(key_prefix() + "HINT", {{"LEFT", join_key(benday::left_keys)},
                                                   {"RIGHT", join_key(benday::right_keys)},
                                                   {"PAD", join_key(benday::first_gamepad)}}),
                  20);
    draw_bots_switch(pen);
    draw_back_button(pen);
    if (context().steam && context().steam->can_invite()) {
        pen.button(on_page(left_page, {176, 572}, {356, 42}), pen.text("LOBBY_INVITE"),
                   palette::glass, {.id = "invite", .press = [this] {
                                        context().steam->invite();
                                    }});
    }
}

void LobbyPage::draw_bots_switch(Pen& pen) {
    const auto switch_bots = [this](int /*step*/) {
        profile().preferences.change(
            [wanted = !profile().preferences->bots](Preferences& chosen) { chosen.bots = wanted; });
    };
    pen.stepper(on_page(left_page, {0, 508}, {532, 42}), pen.text("LOBBY_BOTS"),
                pen.text(profile().preferences->bots ? "CHOICE_ON" : "CHOICE_OFF"),
                {.id = "bots", .step = switch_bots});
}

void LobbyPage::draw_seat(Pen& pen, int seat) {
    constexpr float spacing = 136;
    constexpr vec2 size{124, 40};
    const float left = spacing * static_cast<float>(seat);
    const std::optional<benday::DeviceId> device = seating().device_in(seat);
    const bool is_filled = seats_filled()[seat];
    const Looks looks = looks_of(seat);
    const std::string number = std::to_string(seat + 1);

    const Rect name = on_page(left_page, {left, 274}, size);
    pen.enlist(name, {.id = "name " + number, .press = [this, seat] {
                          book().turn_to(player_page_of(seat));
                      }});
    pen.canvas.card(name, {.fill = is_filled ? looks.seat_colour : palette::pavement, .shadow = 3});
    if (is_filled) {
        letter_seat(pen.frame, seat, name);
    } else {
        pen.canvas.text(pen.text("SEAT_EMPTY"), name.centre(), benday::Align::centre,
                        benday::outlined(22, size.x - 10));
    }
    if (device) {
        const bool is_pad = *device >= benday::first_gamepad;
        pen.tag(on_page(left_page, {left - 10, 218}, {size.x + 10, 40}),
                is_pad ? pen.text("LOBBY_PAD") : devices().names(*device).stick);
    }
    pen.button(on_page(left_page, {left, 330}, size), pen.text(looks.first_key), palette::white,
               {.id = "skin " + number, .press = [this, seat] {
                    change_costume(seat, 1, 0);
                }});
    pen.button(on_page(left_page, {left, 386}, size), pen.text(looks.second_key),
               looks.second_colour, {.id = "colour " + number, .press = [this, seat] {
                                         change_costume(seat, 0, 1);
                                     }});
    if (!looks.second_icon.empty()) {
        pen.canvas.icon(looks.second_icon, left_page.corner + vec2{left + 8, 390}, 28,
                        looks.second_colour);
    }
    // These say that a press brings on the next one.
    for (const float top : {330.0f, 386.0f}) {
        const vec2 corner = left_page.corner + vec2{left + size.x - 6, top + 2};
        pen.canvas.card(benday::centred(corner, vec2{22}),
                        {.fill = palette::yellow, .border = 2, .shadow = 0, .corner = 11});
        pen.canvas.icon("rotate", corner, 16);
    }
}

} // namespace oddjobs
