#include "oddjobs/jobs/dust_up/view/rooms_view.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"

#include <cmath>

namespace oddjobs::dust_up {
namespace {

using benday::rgb;

constexpr std::array<std::string_view, 3> stain_layers{"stain-0", "stain-1", "stain-2"};
constexpr std::array stain_colours{rgb(0x6b4a2e), rgb(0x3a3048), rgb(0x8a3a3a), rgb(0x7d7a2a)};
constexpr Colour usual_light = rgb(0xe4dfec);
constexpr Colour gloom = rgb(0x80689e);
constexpr Colour lamplight = rgb(0xfff6c4);

std::string room_file(std::string_view name) {
    return "dust_up/rooms/" + std::string(name);
}

/// A room is large and only a background, so it is painted at half the usual sharpness.
benday::Drawing room_art(const Brush& brush, std::string_view file, Colour light) {
    return {.file = file, .layer = "room", .zoom = brush.painted_zoom / 2, .tint = light};
}

/// In centimetres, from the floor to where the lamp hangs.
float headroom_of(const Room& room) {
    if (room.is_hall) {
        return 562;
    }
    return room.middle.y == 0 ? 255 : 286;
}

void draw_shine(const Brush& brush, const Room& room, float shine, float seconds) {
    const float half_width = static_cast<float>(room.half_width) / 10;
    const float top = headroom_of(room);

    for (int cell = 0; cell < 2 * room.half_width / cell_width; ++cell) {
        const float x = 200 * static_cast<float>(cell) + 100 - half_width;
        const float twinkle =
            benday::hop(std::fmod(0.7f * seconds + 0.37f * static_cast<float>(cell), 1.0f));
        brush.draw("gadgets", "bunting", palette::ink, {.at = {x, -top}, .opacity = 0.6f * shine});
        brush.draw("bits", "sparkle", palette::white,
                   {.at = {x + 60, -top + 75 + 55 * static_cast<float>(cell % 2)},
                    .scale = 1.3f * twinkle * shine});
    }
    const float sweep = std::fmod(0.3f * seconds, 1.0f);
    brush.draw("gadgets", "gleam", palette::white,
               {.at = {(half_width - 70) * (2 * sweep - 1), -125},
                .opacity = 0.6f * shine * benday::hop(sweep)});
}

void draw_decay(const Brush& brush, const Room& room, float mess) {
    const float half_width = static_cast<float>(room.half_width) / 10;
    const float top = headroom_of(room);
    const float ruin = benday::ease_in_out(4 * mess - 2);
    if (ruin > 0) {
        for (const float way : {-1.0f, 1.0f}) {
            brush.draw("gadgets", "cobweb", palette::ink,
                       {.at = {way * (12 - half_width), -top}, .opacity = ruin, .squeeze = way});
        }
        brush.draw("gadgets", "crack", palette::ink,
                   {.at = {0.45f * half_width, 75 - top}, .scale = ruin});
    }
}

} // namespace

void draw_room(const Brush& brush, std::string_view name, Colour light) {
    brush.canvas.drawing(room_art(brush, room_file(name), light));
}

void preload_rooms(const Brush& brush, const House& house) {
    for (const Room& room : house.rooms) {
        brush.canvas.preload(room_art(brush, room_file(room.name), palette::white));
    }
}

RoomsView::RoomsView(const State& state) : state_(state), upkeep_(upkeep_now()) {
    for (const Thing& thing : state.things) {
        stains_.push_back(thing.owner == Side::mess ? 1 : 0);
    }
}

void RoomsView::advance() {
    const std::vector<Upkeep> now = upkeep_now();
    for (std::size_t room = 0; room < now.size(); ++room) {
        benday::ease_for_a_tick(upkeep_[room].mess, now[room].mess, 0.1f);
        benday::ease_for_a_tick(upkeep_[room].shine, now[room].shine, 0.1f);
    }
    for (std::size_t thing = 0; thing < stains_.size(); ++thing) {
        const float growth = state_.things[thing].owner == Side::mess ? 0.15f : -0.06f;
        stains_[thing] = std::clamp(stains_[thing] + growth, 0.0f, 1.0f);
    }
}

void RoomsView::draw(const Sight& sight, Moment moment) const {
    const std::vector<Room>& rooms = state_.house.rooms;
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        const auto [mess, shine] = upkeep_[room];
        const Colour light = mix(mix(usual_light, palette::white, shine), gloom,
                                 is_lit(room, moment) ? mess / 2 : mess);
        sight.at(rooms[room].middle, rooms[room].half_width + 500,
                 [&] { draw_room(sight.brush, rooms[room].name, light); });
    }
    draw_stains(sight);
    for (std::size_t room = 0; room < rooms.size(); ++room) {
        sight.at(rooms[room].middle, rooms[room].half_width + 500,
                 [&] { draw_upkeep(sight.brush, room, moment); });
    }
}

std::vector<RoomsView::Upkeep> RoomsView::upkeep_now() const {
    std::vector<std::array<int, 2>> worth(state_.house.rooms.size());
    for (const Thing& thing : state_.things) {
        if (thing.kind != Kind::pet) {
            worth.at(state_.house.room_at(thing.at)).at(index_of(thing.owner)) +=
                thing.facts().worth;
        }
    }
    std::vector<Upkeep> now;
    now.reserve(worth.size());
    for (const auto& [tidy, mess] : worth) {
        now.push_back({share_of(mess, tidy + mess), tidy > 0 && mess == 0 ? 1.0f : 0.0f});
    }
    return now;
}

/// A failing lamp is mostly out, and now and then stutters.
bool RoomsView::is_lit(std::size_t room, Moment moment) const {
    const float seconds = moment.seconds() + 1.3f * static_cast<float>(room);
    const bool stutters = std::sin(1.7f * seconds) > 0.8f && std::sin(16 * seconds) > 0;
    return upkeep_.at(room).mess < 0.55f || (stutters && moment.may_flash);
}

void RoomsView::draw_stains(const Sight& sight) const {
    for (std::size_t index = 0; index < stains_.size(); ++index) {
        const Thing& thing = state_.things[index];
        if (stains_[index] == 0 || thing.kind == Kind::pet) {
            continue;
        }
        const benday::Slant splat{.at = {0, -135},
                                  .scale = benday::overshoot(stains_[index]),
                                  .opacity = 0.75f,
                                  .squeeze = index % 2 == 0 ? 1.0f : -1.0f};
        sight.at({thing.at.x, floor_of(thing.at)}, cell_width, [&] {
            sight.brush.draw("gadgets", stain_layers.at(index % stain_layers.size()),
                             stain_colours.at(index % stain_colours.size()), splat);
        });
    }
}

void RoomsView::draw_upkeep(const Brush& brush, std::size_t room, Moment moment) const {
    constexpr float unseen = 0.02f;
    const Room& shown = state_.house.rooms.at(room);
    const auto [mess, shine] = upkeep_.at(room);
    const float seconds = moment.seconds() + 1.3f * static_cast<float>(room);
    const bool has_light = is_lit(room, moment);
    draw_decay(brush, shown, mess);
    if (shine > unseen) {
        draw_shine(brush, shown, shine, seconds);
    }
    const Canvas::Scope hung = brush.canvas.place(
        {.at = {0, -headroom_of(shown)}, .tilt = 16 * mess * std::sin(2.4f * seconds)});
    if (state_.is_last_stretch) {
        const float sweep = 55 * std::sin(3.2f * seconds);
        brush.draw("bits", "beam", palette::red,
                   {.at = {0, 30},
                    .tilt = moment.may_flash ? sweep : 0,
                    .scale = 1.15f,
                    .opacity = 0.45f});
    } else if (has_light) {
        brush.draw("bits", "beam", lamplight, {.at = {0, 36}, .opacity = 0.16f + 0.16f * shine});
    }
    brush.draw("gadgets", has_light ? "lamp-on" : "lamp-off");
}

} // namespace oddjobs::dust_up
