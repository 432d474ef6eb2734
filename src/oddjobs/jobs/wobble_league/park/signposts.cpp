#include "oddjobs/jobs/wobble_league/park/signposts.hpp"

#include "oddjobs/jobs/wobble_league/grounds/doors.hpp"
#include "oddjobs/jobs/wobble_league/grounds/tasks/task.hpp"
#include "oddjobs/jobs/wobble_league/park/entrances.hpp"
#include "oddjobs/jobs/wobble_league/park/interiors.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::key_for;
using benday::Locale;
using benday::Rect;

std::string name_of(const Locale& locale, Area area) {
    return locale.text(key_for("AREA_", area_names.at(static_cast<std::size_t>(area))));
}

std::string name_of(const Locale& locale, const Room& room) {
    return locale.text(key_for("GROUNDS_ROOM_", room.name));
}

std::string tally(const Locale& locale, const Roam& roam) {
    return locale.text("HUD_PROGRESS", {{"HAVE", static_cast<int>(roam.member.found.count())},
                                        {"NEED", static_cast<int>(hidden_names.size())}});
}

std::size_t nearest_open_gate(const Captioner& captioner) {
    std::size_t nearest = 0;
    for (std::size_t arena = 1; arena < gates.size(); ++arena) {
        const vec2 mat = gates.at(arena).mat();
        if (captioner.roam.is_open(area_at(mat)) &&
            captioner.distance_to(mat) < captioner.distance_to(gates.at(nearest).mat())) {
            nearest = arena;
        }
    }
    return nearest;
}

/// From afar it points the way, even if the gate is out of the picture.
void sign_gate(Captioner& captioner) {
    constexpr float near = 6;
    const Locale& locale = captioner.frame.locale;
    const Sport sport = captioner.roam.sport;
    const std::size_t arena = nearest_open_gate(captioner);
    const Gate& gate = gates.at(arena);
    const vec3 door = on_terrain(gate.door) + up * 2.2f;
    const vec3 hub = on_terrain(gate.wheel()) + up * wheel_height;
    captioner.reserve(hub - vec3{wheel_radius, wheel_radius, 0},
                      hub + vec3{wheel_radius, wheel_radius, 0});
    const bool is_at_wheel = captioner.distance_to(gate.wheel()) < wheel_reach;
    if (captioner.distance_to(gate.mat()) > near && !is_at_wheel) {
        captioner.label(
            {{{.icon = std::string(sport_icon(sport)), .text = locale.text("GROUNDS_THIS_WAY")}},
             palette::paper},
            door);
        return;
    }
    const std::string words = locale.text(
        "GROUNDS_GATE",
        {{"SPORT", locale.text(key_for("SPORT_", sport_names.at(static_cast<std::size_t>(sport))))},
         {"ARENA", locale.text(key_for("PLACE_", arena_names.at(arena)))}});
    captioner.label({{{.icon = std::string(sport_icon(sport)), .text = words}}, palette::yellow},
                    door);
    if (is_at_wheel) {
        captioner.label(
            {{{.key = captioner.key_of(swing_button), .text = locale.text("GROUNDS_WHEEL")}}},
            hub + up * (wheel_radius + 0.6f));
    }
}

void sign_doors(Captioner& captioner) {
    constexpr float near = 4.5f;
    const Locale& locale = captioner.frame.locale;
    for (const Mat& mat : captioner.roam.mats()) {
        if (mat.kind != Mat::Kind::door || captioner.distance_to(mat.at) > near) {
            continue;
        }
        const Room& room = rooms.at(mat.number);
        if (captioner.roam.room == outdoors) {
            captioner.label(
                {{{.text = locale.text("GROUNDS_ENTER", {{"ROOM", name_of(locale, room)}})}}},
                raised(room.door, 2.2f));
        } else {
            captioner.label({{{.text = locale.text("GROUNDS_LEAVE")}}}, raised(mat.at));
        }
    }
}

void sign_barriers(Captioner& captioner) {
    constexpr float near = 9;
    const Locale& locale = captioner.frame.locale;
    const Roam& roam = captioner.roam;
    for (const Barrier& barrier : barriers) {
        if (!roam.is_open(barrier.area) && captioner.distance_to(barrier.middle) < near) {
            const std::string words = locale.text(
                "GROUNDS_SHUT", {{"AREA", name_of(locale, barrier.area)},
                                 {"COUNT", static_cast<int>(barrier.area) - roam.member.wins}});
            captioner.label({{{.icon = "lock", .text = words}}},
                            on_terrain(barrier.middle) + up * 2.6f);
        }
    }
}

void sign_nearest_trophy(Captioner& captioner) {
    float least = 5;
    int nearest = nobody;
    for (int cup = 0; cup < std::ssize(cup_names); ++cup) {
        if (captioner.distance_to(plinth_of(cup)) < least) {
            least = captioner.distance_to(plinth_of(cup));
            nearest = cup;
        }
    }
    if (nearest != nobody) {
        const Locale& locale = captioner.frame.locale;
        const auto trophy = static_cast<std::size_t>(captioner.roam.member.trophies.at(nearest));
        const std::string words =
            locale.text(key_for("GROUNDS_TROPHY_", trophy_names.at(trophy)),
                        {{"CUP", locale.text(key_for("CUP_", cup_names.at(nearest)))}});
        captioner.label({{{.icon = "trophy", .text = words}}},
                        raised(plinth_of(nearest), plinth_height + 2.6f));
    }
}

} // namespace

void draw_tally(Captioner& captioner) {
    const Roam& roam = captioner.roam;
    const Locale& locale = captioner.frame.locale;
    benday::Canvas& canvas = captioner.frame.canvas;
    const std::array<benday::LabelPart, 2> parts{
        {{.text = roam.room == outdoors ? name_of(locale, area_at(roam.place_of(0)))
                                        : name_of(locale, rooms.at(roam.room))},
         {.icon = "long_neck", .text = tally(locale, roam)}}};
    const Rect card{{22, 20}, {row_width(canvas, parts) + 30, 46}};
    captioner.reserve(card);
    const benday::Canvas::Scope placed = canvas.place({.at = card.corner, .tilt = -1});
    canvas.card({.size = card.size}, {.see_through = true});
    draw_row(canvas, parts, {15, 23});
}

void draw_signposts(Captioner& captioner) {
    if (captioner.roam.attempt) {
        return;
    }
    sign_doors(captioner);
    if (captioner.roam.room == outdoors) {
        sign_barriers(captioner);
        sign_gate(captioner);
    } else if (captioner.roam.room == clubhouse) {
        sign_nearest_trophy(captioner);
    }
}

benday::Notice grounds_briefing(const Locale& locale, const Roam& roam) {
    return {.title = locale.text("PLACE_GROUNDS"),
            .subtitle = locale.text("GROUNDS_GOAL"),
            .rows = {{"football", locale.text("GROUNDS_TIP_GATES")},
                     {"lock", locale.text("GROUNDS_TIP_WINS")},
                     {"long_neck", locale.text("GROUNDS_TIP_FINDS"), tally(locale, roam)}}};
}

void draw_grounds_map(const benday::Frame& frame, const Roam& roam, const Rect& room) {
    constexpr vec2 park_middle{2.5f, -13};
    constexpr float park_width = 156;
    // In the order of the areas.
    constexpr std::array<vec2, 4> name_places{{{0, 29}, {-52, 27}, {55, 29}, {7, -59}}};
    benday::Canvas& canvas = frame.canvas;
    const float scale = room.size.x / park_width;
    const auto on_map = [&](vec2 place) {
        return (place - park_middle) * scale;
    };
    const benday::Canvas::Scope placed = canvas.place({.at = room.centre()});
    canvas.card(benday::centred({}, vec2{room.size.x}), {.shadow = 7});
    std::vector<vec2> edge;
    std::ranges::transform(park_edge().points(), std::back_inserter(edge), on_map);
    canvas.shape(edge, {.fill = palette::lawn, .shadow = 0});
    canvas.shape(benday::circle_points(on_map(lake_centre), lake_radius * scale, 20),
                 {.fill = palette::water, .border = 2, .shadow = 0});
    for (int task = 0; task < std::ssize(tasks()); ++task) {
        const Terms& terms = task_numbered(task).terms;
        const vec2 place =
            on_map(terms.room == outdoors ? terms.mat : rooms.at(terms.room).outer_mat());
        canvas.card(benday::centred(place, vec2{11}),
                    {.fill = roam.member.found[task] ? palette::green : palette::yellow,
                     .border = 2,
                     .shadow = 0,
                     .corner = 5.5f});
    }
    for (const Gate& gate : gates) {
        canvas.icon(roam.is_open(area_at(gate.mat())) ? "football" : "lock", on_map(gate.door), 26);
    }
    for (std::size_t area = 0; area < name_places.size(); ++area) {
        canvas.text(name_of(frame.locale, static_cast<Area>(area)), on_map(name_places.at(area)),
                    benday::Align::centre, {.size = 20, .room = room.size.x / 3.2f});
    }
}

} // namespace oddjobs::wobble_league
