#include "oddjobs/jobs/wobble_league/view/signposts.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/view/wording.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::Frame;
using benday::key_for;
using benday::Locale;
using benday::Rect;

/// From the nearest person or, with nobody seated, from the first seat.
float distance_to_people(const Frame& frame, const Roam& roam, vec2 place) {
    const bool has_people =
        std::ranges::any_of(frame.people, [](const auto& names) { return names.has_value(); });
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t seat = 0; seat < roam.animals.size(); ++seat) {
        if (has_people ? frame.people.at(seat).has_value() : seat == 0) {
            nearest = std::min(nearest,
                               glm::distance(on_ground(roam.centre_of(roam.animals[seat])), place));
        }
    }
    return nearest;
}

std::string name_of(const Locale& locale, Area area) {
    return locale.text(key_for("AREA_", area_names.at(static_cast<std::size_t>(area))));
}

std::string name_of(const Locale& locale, Sport sport) {
    return locale.text(key_for("SPORT_", sport_names.at(static_cast<std::size_t>(sport))));
}

std::string tally(const Locale& locale, const Roam& roam) {
    return locale.text("HUD_PROGRESS", {{"HAVE", static_cast<int>(roam.member.found.count())},
                                        {"NEED", static_cast<int>(hidden_names.size())}});
}

/// What the mat with that number leads to.
benday::LabelPart sign_of_mat(const Locale& locale, const Roam& roam, std::size_t mat) {
    if (roam.set != outdoors || mat >= roam.layout.gates.size()) {
        return {.text = locale.text(roam.set == outdoors ? "GROUNDS_ENTER" : "GROUNDS_LEAVE")};
    }
    const Gate& gate = roam.layout.gates[mat];
    const std::string arena =
        key_for("PLACE_", arena_names.at(static_cast<std::size_t>(gate.arena)));
    return {.text = locale.text("GROUNDS_GATE", {{"SPORT", name_of(locale, gate.sport)},
                                                 {"ARENA", locale.text(arena)}})};
}

/// Returns the room that it takes.
Rect draw_tally(const Frame& frame, const Roam& roam) {
    const Area area = area_at(on_ground(roam.centre_of(roam.animals.front())));
    const std::array<benday::LabelPart, 2> parts{
        {{.text = name_of(frame.locale, area)},
         {.icon = "long_neck", .text = tally(frame.locale, roam)}}};
    const Rect card{{22, 20}, {row_width(frame.canvas, parts) + 30, 46}};
    const benday::Canvas::Scope placed = frame.canvas.place({.at = card.corner, .tilt = -1});
    frame.canvas.card({.size = card.size}, {.see_through = true});
    draw_row(frame.canvas, parts, {15, 23});
    return card;
}

} // namespace

void draw_signposts(const Frame& frame, const benday::Viewport& viewport, const Roam& roam) {
    constexpr float near = 4.5f;
    benday::Canvas& canvas = frame.canvas;
    const auto over = [&](vec2 place, float height) {
        return canvas.project(viewport, on_terrain(place) + up * height);
    };
    for (const Gate& gate : roam.layout.gates) {
        if (roam.set == outdoors && distance_to_people(frame, roam, gate.mat) < 30) {
            const vec2 sign = over(gate.door() + vec2{0, 0.3f}, 3.7f);
            canvas.icon(sport_icon(gate.sport), sign, 44);
            canvas.text(name_of(frame.locale, gate.sport), sign - vec2{0, 36},
                        benday::Align::centre, benday::outlined(22));
        }
    }
    std::vector<Rect> taken{draw_tally(frame, roam)};
    const std::vector<vec2> mats = roam.mats();
    const auto nearest = std::ranges::min_element(
        mats, {}, [&](vec2 mat) { return distance_to_people(frame, roam, mat); });
    if (roam.mat != nobody && roam.ticks_on_mat > 0) {
        constexpr int pips = 5;
        draw_pips(canvas, over(mats.at(roam.mat) + vec2{0, 1.9f}, 0),
                  1 + pips * roam.ticks_on_mat / mat_ticks, pips, 20);
    } else if (distance_to_people(frame, roam, *nearest) < near) {
        const benday::LabelPart sign = sign_of_mat(frame.locale, roam, nearest - mats.begin());
        // It hangs on the door, so that the mat and whoever walks up stay in sight.
        draw_label(canvas, {.parts = {sign}}, over(*nearest - vec2{0, 1.3f}, 1), taken);
    } else if (roam.member.wins == 0) {
        // A newcomer is shown the nearest gate, even if it is out of the picture.
        const benday::Label pointer{{{.text = frame.locale.text("GROUNDS_THIS_WAY")}},
                                    palette::mint};
        draw_label(canvas, pointer, over(*nearest, 0.2f), taken);
    }
    for (const Barrier& barrier : roam.layout.barriers) {
        const vec2 middle = (barrier.from + barrier.to) / 2.0f;
        if (!roam.is_open(barrier.area) && distance_to_people(frame, roam, middle) < 2 * near) {
            const std::string words = frame.locale.text(
                "GROUNDS_SHUT", {{"AREA", name_of(frame.locale, barrier.area)},
                                 {"COUNT", static_cast<int>(barrier.area) - roam.member.wins}});
            draw_label(canvas, {.parts = {{.icon = "lock", .text = words}}}, over(middle, 5),
                       taken);
        }
    }
}

benday::Notice grounds_briefing(const Locale& locale, const Roam& roam) {
    return {.title = locale.text("PLACE_GROUNDS"),
            .subtitle = locale.text("GROUNDS_GOAL"),
            .rows = {{"football", locale.text("GROUNDS_TIP_GATES")},
                     {"lock", locale.text("GROUNDS_TIP_WINS")},
                     {"long_neck", locale.text("GROUNDS_TIP_FINDS"), tally(locale, roam)}}};
}

void draw_grounds_map(const Frame& frame, const Roam& roam, const Rect& room) {
    // In thirds of the card, in the order of the areas.
    constexpr std::array<vec2, 4> places{{{0, 0.55f}, {-1, 0.55f}, {1, 0.55f}, {0, -0.55f}}};
    constexpr std::array fills{palette::lawn, palette::green, palette::water, palette::smoke};
    benday::Canvas& canvas = frame.canvas;
    const float third = room.size.x / 3.2f;
    const benday::Canvas::Scope placed = canvas.place({.at = room.centre()});
    canvas.card(benday::centred({}, vec2{room.size.x}), {.shadow = 7});
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto area = static_cast<Area>(index);
        const Rect card = benday::centred(places.at(index) * third,
                                          vec2{area == Area::film_lot ? 1.7f : 1, 1.1f} * third);
        canvas.card(card, {.fill = fills.at(index), .shadow = 0, .corner = 18});
        canvas.text(name_of(frame.locale, area), card.centre(), benday::Align::centre,
                    {.colour = palette::white, .outline = 2.2f, .room = card.size.x - 6});
        if (!roam.is_open(area)) {
            canvas.icon("lock", card.corner + vec2{card.size.x - 10, 6}, 36);
        }
    }
}

} // namespace oddjobs::wobble_league
