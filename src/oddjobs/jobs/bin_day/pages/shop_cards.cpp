#include "oddjobs/jobs/bin_day/pages/shop_cards.hpp"

#include "oddjobs/art/materials.hpp"
#include "oddjobs/jobs/bin_day/career/announcements.hpp"

namespace oddjobs::bin_day {

using benday::Align;

void draw_plank(Pen& pen, const Rect& area, const std::string& label) {
    pen.canvas.card(area, {.fill = art::material::wood, .shadow = 3});
    pen.canvas.text(label, area.centre(), Align::centre, {.size = 18, .room = area.size.x - 12});
}

void draw_ware(Pen& pen, const Rect& area, const WareCard& card) {
    const std::string_view name = facts_of(card.ware).name;
    pen.panel(area, card.can_buy ? palette::glass : palette::pavement);
    {
        const benday::Canvas::Scope faded = pen.canvas.place({.opacity = card.can_buy ? 1 : 0.5f});
        pen.canvas.icon(name, area.corner + vec2{46, 44}, 72);
    }
    pen.canvas.text(pen.text(key_for("GEAR_", name)),
                    area.corner + vec2{area.size.x / 2, area.size.y - 23}, Align::centre,
                    {.size = 18, .room = area.size.x - 8, .lines = 2});
    for (int star = 0; star < card.owned; ++star) {
        const vec2 at{area.size.x - 18 - 20 * static_cast<float>(star), 64};
        pen.canvas.icon("star_won", area.corner + at, 22);
    }
    if (!card.price) {
        return;
    }
    const benday::Canvas::Scope hung =
        pen.canvas.place({.at = area.corner + vec2{area.size.x - 43, 32}, .tilt = 6});
    pen.canvas.card(benday::centred({}, {74, 30}),
                    {.fill = card.can_buy ? palette::yellow : palette::white, .shadow = 2});
    pen.canvas.text(pen.text("HUD_MONEY", {{"MONEY", *card.price}}), {}, Align::centre,
                    {.size = 18, .colour = card.can_buy ? palette::ink : palette::red});
}

void draw_ware_note(Pen& pen, const Rect& area, PowerUp ware) {
    const PowerUpFacts& facts = facts_of(ware);
    const std::string key = key_for("GEAR_", facts.name);
    pen.canvas.card(area, {.fill = palette::white, .shadow = 3});
    pen.canvas.text(pen.text(key), area.corner + vec2{14, 22}, Align::left,
                    {.size = 26, .room = 330});
    if (facts.most > 1) {
        pen.tag({area.corner, {area.size.x, 28}}, pen.text("SHOP_STACKS", {{"MOST", facts.most}}));
    }
    pen.canvas.text(pen.text(key + "_NOTE"), area.corner + vec2{14, 64}, Align::left,
                    {.size = 20, .room = area.size.x - 28, .lines = 2});
    pen.keep_in_sight(area, pen.text(key + "_NOTE"));
}

void draw_wearer(Pen& pen, const Rect& area, int seat, const std::string& name, const Gear& gear,
                 bool is_shopped_for) {
    constexpr float icon_step = 19;
    const Colour colour = palette::seats.at(seat);
    pen.canvas.card(area, {.fill = is_shopped_for ? colour : mix(colour, palette::white, 0.7f),
                           .shadow = is_shopped_for ? 0.0f : 3.0f});
    pen.canvas.text(
        name, area.corner + vec2{area.size.x / 2, 18}, Align::centre,
        {.size = 20, .colour = palette::white, .outline = 2.2f, .room = area.size.x - 8});
    vec2 at = area.corner + vec2{15, 43};
    for (const PowerUpFacts& facts : power_ups) {
        if (gear.has(facts.which)) {
            pen.canvas.icon(facts.name, at, 24);
            at.x += icon_step;
        }
    }
}

void draw_calendar(Pen& pen, const Rect& area, const Run& run) {
    constexpr float gap = 14;
    const int done = run.is_in_village() ? run.days_done - days_in_a_place : run.days_done;
    const float spacing = (area.size.x + gap) / days_in_a_place;
    for (int day = 0; day < days_in_a_place; ++day) {
        const Rect leaf{area.corner + vec2{spacing * static_cast<float>(day), 0},
                        {spacing - gap, area.size.y}};
        pen.canvas.card(leaf,
                        {.fill = day == done ? palette::walls[0] : palette::white, .shadow = 3});
        if (day < done) {
            pen.canvas.icon("star_won", leaf.centre(), 44);
        } else if (day + 1 == days_in_a_place) {
            pen.canvas.icon(icon_of_variant(run.is_in_village() ? siege_mode : king_mode),
                            leaf.centre(), 50);
        } else {
            pen.canvas.text(std::to_string(day + 1), leaf.centre(), Align::centre, {.size = 32});
        }
    }
}

} // namespace oddjobs::bin_day
