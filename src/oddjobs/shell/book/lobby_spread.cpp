#include "oddjobs/shell/book/lobby_spread.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/career/run.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs {
namespace {

using benday::Button;
using benday::Key;

constexpr int waving_ticks = 50;

} // namespace

void LobbySpread::advance() {
    ++ticks_;
    // Between games a seat is not held for a gamepad that has gone.
    if (const std::optional<int> seat = desk().seating.held_seat()) {
        desk().seating.leave(*seat);
    }
}

void LobbySpread::hear(benday::Signals& signals) {
    std::erase_if(signals.presses, [this](const benday::Press& press) { return takes(press); });
}

bool LobbySpread::takes(const benday::Press& press) {
    if (press.device == benday::mouse || press.key >= Key::up) {
        return false;
    }
    benday::Seating& seating = desk().seating;
    const std::optional<int> seat = seating.seat_of(press.device);
    if (!seat) {
        if (press.key == Key::dash || !seating.join(press.device)) {
            return false;
        }
        waves_until_.at(seating.seat_of(press.device).value_or(0)) = ticks_ + waving_ticks;
        desk().sounds.cues.push_back({"join"});
        return true;
    }
    if (press.key == Key::prev || press.key == Key::next) {
        change_costume(*seat, press.key == Key::prev ? 1 : 0, press.key == Key::next ? 1 : 0);
        return true;
    }
    if (press.key == Key::dash && seating.people().count() > 1) {
        seating.leave(*seat);
        desk().sounds.cues.push_back({"menu_back"});
        return true;
    }
    return false;
}

void LobbySpread::change_costume(int seat, int skins, int colours) {
    benday::Costume costume = desk().save->costumes.at(seat);
    if (skins != 0) {
        costume.skin = stepped(costume.skin, skins, skins_earned(*desk().save));
    }
    costume.colour = stepped(costume.colour, colours, art::colour_names.size());
    desk().save.change([seat, costume](Save& save) { save.costumes.at(seat) = costume; });
    waves_until_.at(seat) = ticks_ + waving_ticks;
}

void LobbySpread::draw_left(Pen& pen) {
    const Rect stage = on_page(left_page, {0, 8}, {532, 250});
    const benday::SeatSet people = desk().seating.people();
    const benday::SeatSet present = desk().preferences->bots ? ~benday::SeatSet{} : people;
    benday::SeatSet waving;
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        waving[seat] = ticks_ < waves_until_.at(seat);
    }
    pen.live_panel(stage, palette::glass, [&](const benday::Frame& frame) {
        const float seconds = static_cast<float>(ticks_) * benday::seconds_per_tick;
        desk().studio.draw_line_up(frame, {.costumes = desk().save->costumes}, present, waving,
                                   seconds);
    });
    pen.caption(stage, pen.text("LOBBY_TITLE"));
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        draw_seat(pen, seat);
    }

    const auto join_key = [&](benday::DeviceId device) {
        return desk().devices.names(device)[Button::use];
    };
    pen.paragraph(on_page(left_page, {0, 440}, {532, 54}),
                  pen.text("LOBBY_HINT", {{"LEFT", join_key(benday::left_keys)},
                                          {"RIGHT", join_key(benday::right_keys)},
                                          {"PAD", join_key(benday::first_gamepad)}}),
                  20);
    const auto switch_bots = [this](int /*step*/) {
        desk().preferences.change(
            [wanted = !desk().preferences->bots](Preferences& chosen) { chosen.bots = wanted; });
    };
    pen.stepper(on_page(left_page, {0, 508}, {532, 42}), pen.text("LOBBY_BOTS"),
                pen.text(desk().preferences->bots ? "CHOICE_ON" : "CHOICE_OFF"),
                {.id = "bots", .step = switch_bots});
    draw_back_button(pen);
}

void LobbySpread::draw_seat(Pen& pen, int seat) {
    constexpr float spacing = 136;
    constexpr vec2 size{124, 40};
    const float left = spacing * static_cast<float>(seat);
    const std::optional<benday::DeviceId> device = desk().seating.device_in(seat);
    const bool is_filled = device || desk().preferences->bots;
    const std::string number = std::to_string(seat + 1);

    const Rect name = on_page(left_page, {left, 274}, size);
    pen.canvas.card(name,
                    {.fill = is_filled ? palette::seats.at(seat) : palette::pavement, .shadow = 3});
    std::string who =
        is_filled ? seat_name(pen.frame.locale, seat, device.has_value()) : pen.text("SEAT_EMPTY");
    if (device) {
        who += " " + desk().devices.names(*device).stick;
    }
    pen.canvas.text(who, name.centre(), benday::Align::centre,
                    {.colour = palette::white, .outline = 2.2f, .room = size.x - 10});

    const benday::Costume costume = desk().save->costumes.at(seat);
    pen.button(on_page(left_page, {left, 330}, size),
               pen.text(key_for("SKIN_", art::skin_names.at(costume.skin))), palette::white,
               {.id = "skin " + number, .press = [this, seat] {
                    change_costume(seat, 1, 0);
                }});
    pen.button(on_page(left_page, {left, 386}, size),
               pen.text(key_for("COLOUR_", art::colour_names.at(costume.colour))),
               mix(art::cloths.at(costume.colour), palette::white, 0.55f),
               {.id = "colour " + number, .press = [this, seat] {
                    change_costume(seat, 0, 1);
                }});
}

} // namespace oddjobs
