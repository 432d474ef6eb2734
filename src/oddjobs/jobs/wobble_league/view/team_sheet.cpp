#include "oddjobs/jobs/wobble_league/view/team_sheet.hpp"

#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"
#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs::wobble_league {
namespace {

using benday::Align;
using benday::Canvas;

/// Its corners in metres, from the middle of its front round to the middle of its back.
std::vector<vec2> east_half(Sport sport) {
    std::vector<vec2> corners;
    if (sport == Sport::sumo) {
        for (const vec2 corner : ring_corners()) {
            if (corner.y > -0.01f) {
                corners.emplace_back(corner.y, corner.x);
            }
        }
        return corners;
    }
    corners.emplace_back(0, half_pitch.y);
    for (const WallPost& post : wall_posts()) {
        if (post.inner.x > 0) {
            corners.push_back(post.inner);
        }
    }
    corners.emplace_back(0, -half_pitch.y);
    return corners;
}

} // namespace

void draw_team_sheet(const benday::Frame& frame, const State& state, const benday::Rect& room) {
    const Sport sport = state.fixture.sport;
    const float side = room.size.x;
    const float scale = sport == Sport::sumo ? 0.36f * side / ring_radius
                                             : 0.46f * side / (half_pitch.x + goal_depth);
    Canvas& canvas = frame.canvas;
    const Canvas::Scope placed = canvas.place({.at = room.centre()});
    canvas.card(benday::centred({}, vec2{side}), {.fill = palette::lawn, .shadow = 7});

    const auto arena = static_cast<std::size_t>(state.fixture.arena);
    benday::Lettering lettering{
        .size = 28, .colour = palette::white, .outline = 2.4f, .room = side - 20};
    canvas.text(frame.locale.text(benday::key_for("PLACE_", arena_names.at(arena))),
                {0, 28 - side / 2}, Align::centre, lettering);

    const Canvas::Scope lowered = canvas.place({.at = {0, 16}});
    for (int team = 0; team < 2; ++team) {
        std::vector<vec2> half = east_half(sport);
        for (vec2& corner : half) {
            corner *= vec2{team == 0 ? -scale : scale, scale};
        }
        canvas.shape(half, {.fill = mix(team_colour(team), palette::white, 0.25f), .shadow = 0});
    }
    canvas.icon(sport_icon(sport), {0, -0.13f * side}, 0.2f * side);

    // They are drawn farther apart than they stand, to leave room for their names.
    lettering.size = 22;
    const vec2 spread = sport == Sport::sumo ? vec2{1} : vec2{1.3f, 2};
    for (int seat = 0; seat < std::ssize(state.animals); ++seat) {
        canvas.text(seat_name(frame.locale, seat, frame.people.at(seat).has_value()),
                    on_ground(state.centre_of(state.animals[seat])) * spread * scale, Align::centre,
                    lettering);
    }
}

} // namespace oddjobs::wobble_league
