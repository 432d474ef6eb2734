#include "oddjobs/jobs/wobble_league/view/tags.hpp"

#include "oddjobs/art/seat_tags.hpp"
#include "oddjobs/jobs/wobble_league/rules/referee.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Align;
using benday::Canvas;
using benday::Frame;
using benday::Rect;

/// Returns how far to the right it reaches.
float draw_seat_chip(const Frame& frame, const Field& field, int seat) {
    if (seat >= field.fixture.teams.seats) {
        return -22;
    }
    const Colour colour = team_colour(field.team_of(seat));
    if (frame.people.at(seat)) {
        const SeatTag tag{.seat = seat, .fill = colour, .room = 100};
        draw_seat_tag(frame, tag, {});
        return width_of(frame, tag) / 2 + 2;
    }
    constexpr float disc = 25;
    frame.canvas.card(benday::centred({}, vec2{disc}),
                      {.fill = colour, .border = 2, .shadow = 0, .corner = disc / 2});
    frame.canvas.icon(shape_of_seat(seat), {}, 16);
    return disc / 2 + 2;
}

void draw_badge(Canvas& canvas, const benday::Label& badge, float left) {
    const std::string& text = badge.parts.front().text;
    const Rect card{{left, -12}, {canvas.measure(text, {.size = 20}).x + 10, 24}};
    canvas.card(card, {.fill = badge.fill, .border = 2, .shadow = 0, .corner = 7});
    canvas.text(text, card.centre(), Align::centre, {.size = 20});
}

void draw_tag(const Frame& frame, const Field& field, int seat, vec2 at,
              const std::optional<benday::Label>& badge) {
    const Canvas::Scope placed = frame.canvas.place({.at = at});
    const float right = draw_seat_chip(frame, field, seat);
    if (badge) {
        draw_badge(frame.canvas, *badge, right);
    }
}

void draw_prompt(const Frame& frame, const Animal& animal, const Prompt& prompt,
                 const benday::ButtonNames& names) {
    const benday::LabelPart part{.key = names[prompt.button],
                                 .text = frame.locale.text(prompt.key)};
    const float width = row_width(frame.canvas, {&part, 1});
    const Canvas::Scope placed =
        frame.canvas.place({.at = {0, animal.doing == Doing::bitten ? 64 : 32}, .scale = 0.85f});
    frame.canvas.card(benday::centred({}, {width + 18, 34}),
                      {.fill = palette::yellow, .shadow = 3, .see_through = true});
    draw_row(frame.canvas, {&part, 1}, {-width / 2, 0});
}

std::optional<Prompt> prompt_for(const Field& field, int seat, const TagExtras& extras) {
    const std::optional<Prompt> way_out = way_out_for(field.animals.at(seat));
    return way_out ? way_out : extras.tip_for(seat);
}

} // namespace

/// People's are drawn last, so that they lie on top.
void draw_tags(const Frame& frame, const benday::Viewport& viewport, const Field& field,
               const Troupe& troupe, const TagExtras& extras) {
    constexpr vec3 before_feet{0, 0, 1.55f};
    for (const bool for_people : {false, true}) {
        for (int seat = 0; seat < std::ssize(field.animals); ++seat) {
            const Animal& animal = field.animals[seat];
            const std::optional<benday::ButtonNames> names =
                seat < field.fixture.teams.seats ? frame.people.at(seat) : std::nullopt;
            if (names.has_value() != for_people || animal.doing == Doing::away ||
                (field.fixture.is_roaming && !names)) {
                continue;
            }
            const auto place_under = [&](int other) {
                return frame.canvas.project(viewport,
                                            troupe.posture(other, frame.blend).feet + before_feet);
            };
            draw_tag(frame, field, seat, place_under(seat), extras.badge_for(seat));
            if (const std::optional<Prompt> prompt =
                    names ? prompt_for(field, seat, extras) : std::nullopt;
                names && prompt) {
                // It keeps below both of two who have hold of each other.
                const vec2 own = place_under(seat);
                const float lowest = std::max(
                    own.y, place_under(animal.partner == nobody ? seat : animal.partner).y);
                const Canvas::Scope placed = frame.canvas.place({.at = {own.x, lowest}});
                draw_prompt(frame, animal, *prompt, *names);
            }
        }
    }
}

void draw_tags_of_absent(const Frame& frame, const benday::Viewport& viewport, const State& state) {
    for (int seat = 0; seat < state.fixture.teams.seats; ++seat) {
        const Animal& animal = state.animals.at(seat);
        if (frame.people.at(seat) && animal.doing == Doing::away && animal.lasts > 0) {
            const int seconds = 1 + (animal.lasts - animal.ticks) / benday::ticks_per_second;
            const vec2 spot =
                frame.canvas.project(viewport, raised(on_ground(mark_of(state, seat))));
            frame.canvas.icon("brackets", spot, 74, team_colour(animal.team));
            draw_tag(frame, state, seat, spot + vec2{0, 48},
                     benday::Label{{{.text = std::to_string(seconds)}}, palette::yellow});
        }
    }
}

} // namespace oddjobs::wobble_league
