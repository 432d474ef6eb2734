#include "oddjobs/jobs/wobble_league/view/team_sheet.hpp"

#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Align;
using benday::Canvas;

void draw_polygon(Canvas& canvas, std::vector<vec2> corners, float scale, Colour fill) {
    for (vec2& corner : corners) {
        corner *= scale;
    }
    if (!corners.empty()) {
        canvas.shape(corners, {.fill = fill, .border = 2, .shadow = 0});
    }
}

} // namespace

void draw_team_sheet(const benday::Frame& frame, const State& state, const benday::Rect& room) {
    const Plan& plan = state.plan();
    const float side = room.size.x;
    const float scale = 0.46f * side / half_pitch.x;
    Canvas& canvas = frame.canvas;
    const Canvas::Scope placed = canvas.place({.at = room.centre()});
    canvas.card(benday::centred({}, vec2{side}), {.fill = palette::lawn, .shadow = 7});
    const auto arena = static_cast<std::size_t>(state.fixture.arena);
    canvas.text(frame.locale.text(benday::key_for("PLACE_", arena_names.at(arena))),
                {0, 28 - side / 2}, Align::centre, benday::outlined(28, side - 20));

    if (state.fixture.visitors) {
        canvas.text(rival_name(frame.locale, state.fixture.visitors->rival), {0, side / 2 - 22},
                    Align::centre, benday::outlined(24, side - 20));
    }

    const Canvas::Scope lowered = canvas.place({.at = {0, 4}});
    draw_polygon(canvas, plan.clipped(Zone{{}, half_pitch}.corners()), scale, plan.floor);
    for (const Block& block : plan.blocks) {
        draw_polygon(canvas, Zone{on_ground(block.at), on_ground(block.size) / 2.0f}.corners(),
                     scale, block.colour);
    }
    for (const std::vector<Zone>& drops : {plan.holes, plan.trapdoors}) {
        for (const Zone& drop : drops) {
            draw_polygon(canvas, plan.clipped(drop.corners()), scale, palette::ink);
        }
    }
    canvas.icon(sport_icon(state.fixture.sport), {}, 0.13f * side);

    // They are drawn farther apart than they stand, to leave room for their names.
    const vec2 spread = state.is_playing(Sport::sumo) ? vec2{2.4f, 1.6f} : vec2{1.2f, 1.3f};
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        const vec2 at = on_ground(state.centre_of(state.animals[seat])) * spread * scale;
        const bool is_person = seat < state.fixture.teams.seats && frame.people.at(seat);
        canvas.card(benday::centred(at, is_person ? vec2{42, 28} : vec2{22}),
                    {.fill = team_colour(state.team_of(seat)), .shadow = 0, .corner = 11});
        if (is_person) {
            canvas.text(seat_initials(frame, seat), at, Align::centre, benday::outlined(20));
        }
    }
}

} // namespace oddjobs::wobble_league
