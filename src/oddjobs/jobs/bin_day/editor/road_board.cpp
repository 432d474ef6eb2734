#include "oddjobs/jobs/bin_day/editor/road_board.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Canvas;
using benday::Colour;
using benday::Key;
using benday::Rect;

/// Draws in the town's tiles.
struct BoardGrid {
    vec2 place(vec2 metres) const {
        return area.corner + (metres / tile_size - static_cast<float>(outskirts)) * cell;
    }

    /// A street reaches out to each neighbour, which makes its bends and junctions.
    void street(Tile tile, float width, Colour colour) const {
        const vec2 middle = place(roads.centre(tile));
        canvas.fill(benday::centred(middle, vec2{width * cell}), colour);
        for (const Heading way : benday::all_headings) {
            if (roads.leads(tile, way)) {
                const vec2 size = glm::mix(vec2{width}, vec2{0.5f}, glm::abs(direction(way)));
                canvas.fill(benday::centred(middle + direction(way) * cell / 4.0f, size * cell),
                            colour);
            }
        }
    }

    Canvas& canvas;
    const RoadGrid& roads;
    Rect area;
    float cell = area.size.x / widest_map;
};

std::string_view icon_of(Mark mark) {
    return RoadBoard::tool_icons.at(static_cast<std::size_t>(RoadBoard::Tool::finish) +
                                    static_cast<std::size_t>(mark));
}

void draw_land(const BoardGrid& sheet, const Town& town) {
    sheet.canvas.card(sheet.area, {.fill = palette::lawn, .shadow = 0, .corner = 1});
    const Colour line = with_opacity(palette::ink, 0.14f);
    for (int step = 1; step < widest_map; ++step) {
        sheet.canvas.fill({sheet.area.corner + vec2{step * sheet.cell, 0}, {1, sheet.area.size.y}},
                          line);
        sheet.canvas.fill({sheet.area.corner + vec2{0, step * sheet.cell}, {sheet.area.size.x, 1}},
                          line);
    }
    for (int index = 0; index < widest_map * widest_map; ++index) {
        const Tile tile = Tile{index % widest_map, index / widest_map} + outskirts;
        if (town.plot(tile).has_river()) {
            sheet.canvas.fill(
                benday::centred(sheet.place(town.roads.centre(tile)), vec2{sheet.cell}),
                palette::water);
        }
    }
}

void draw_streets(const BoardGrid& sheet, const MapSurvey& survey) {
    const Colour surface =
        survey.town.place == Place::village ? benday::rgb(0xb98a58) : palette::road;
    for (const Tile tile : sheet.roads.road_tiles()) {
        sheet.street(tile, 0.94f, palette::pavement);
    }
    for (const Tile tile : sheet.roads.road_tiles()) {
        const bool is_cut_off = std::ranges::count(survey.reach.unreachable, tile) > 0;
        sheet.street(tile, 0.64f, is_cut_off ? palette::red : surface);
        if (is_cut_off) {
            sheet.canvas.text("!", sheet.place(sheet.roads.centre(tile)), benday::Align::centre,
                              {.size = 18, .colour = palette::white});
        }
    }
}

} // namespace

void draw_thumbnail(Canvas& canvas, const StreetMap& map, const Rect& area) {
    const std::vector<Tile> streets = map.roads().road_tiles();
    Tile first{widest_map};
    Tile last{};
    for (const Tile tile : streets) {
        first = glm::min(first, tile);
        last = glm::max(last, tile);
    }
    const float cell =
        area.size.x / static_cast<float>(std::max({last.x - first.x, last.y - first.y, 6}) + 3);
    const auto place = [&](Tile tile) {
        return area.centre() + (vec2{tile} - vec2{first + last} / 2.0f) * cell;
    };
    canvas.card(area, {.fill = palette::lawn, .border = 2, .shadow = 0, .corner = 1});
    for (const Tile tile : streets) {
        canvas.fill(benday::centred(place(tile), vec2{cell + 0.5f}), palette::road);
    }
    for (const auto& [tile, mark] : map.marks) {
        canvas.fill(benday::centred(place(tile), vec2{cell}),
                    mark == Mark::finish ? palette::white : palette::yellow);
    }
    if (map.depot) {
        canvas.fill(benday::centred(place(*map.depot), vec2{1.6f * cell}), palette::red);
    }
}

RoadBoard::RoadBoard(StreetMap first)
    : draft(std::move(first)), cursor(draft.now.depot.value_or(Tile{widest_map / 2})) {}

void RoadBoard::hear(const benday::PointerEvent& event) {
    using Kind = benday::PointerEvent::Kind;
    if (event.kind == Kind::released) {
        dragged_.reset();
        lift();
    }
    if (!pixels_.contains(event.at) && !dragged_) {
        return;
    }
    const vec2 share = (event.at - pixels_.corner) / pixels_.size;
    const Tile tile = glm::clamp(Tile{glm::floor(share * float{widest_map})}, 0, widest_map - 1);
    if (event.kind == Kind::pressed) {
        dragged_ = event.button == benday::PointerEvent::Button::left ? tool : Tool::eraser;
        cursor = tile;
    }
    if (dragged_) {
        paint_to(tile, *dragged_);
    }
    cursor = tile;
}

void RoadBoard::hear(Key key, benday::Buttons held) {
    constexpr std::array ways{Heading::north, Heading::south, Heading::west, Heading::east};
    if (key >= Key::up && key <= Key::right) {
        const Heading way = ways.at(static_cast<int>(key) - static_cast<int>(Key::up));
        cursor = glm::clamp(cursor + step(way), 0, widest_map - 1);
    } else if (key == Key::special) {
        apply(Tool::depot);
    } else if (key == Key::prev) {
        draft.undo();
    } else if (key == Key::next) {
        draft.redo();
    }
    if (key == Key::use || held.has(benday::Button::use)) {
        apply(tool);
    } else if (key == Key::attack || held.has(benday::Button::attack)) {
        apply(Tool::eraser);
    }
}

void RoadBoard::lift() {
    if (!dragged_) {
        draft.commit();
    }
}

void RoadBoard::draw(Canvas& canvas, const Rect& area, const MapSurvey& survey,
                     std::span<const vec2> track) {
    constexpr std::size_t points_to_a_line = 5;
    pixels_ = canvas.pixels_of(area);
    const BoardGrid sheet{canvas, survey.town.roads, area};
    draw_land(sheet, survey.town);
    draw_streets(sheet, survey);
    for (std::size_t index = 0; index + 1 < track.size(); index += points_to_a_line) {
        const vec2 next = track[std::min(index + points_to_a_line, track.size() - 1)];
        draw_line(canvas, sheet.place(track[index]), sheet.place(next), palette::yellow);
    }
    if (const std::optional<Tile> depot = survey.town.depot) {
        canvas.icon("truck", sheet.place(sheet.roads.centre(*depot)), 1.6f * sheet.cell);
    }
    for (const auto& [tile, mark] : survey.town.marks) {
        canvas.icon(icon_of(mark), sheet.place(sheet.roads.centre(tile)), 1.25f * sheet.cell);
    }
    const Rect box =
        benday::centred(sheet.place(sheet.roads.centre(cursor + outskirts)), vec2{sheet.cell + 6});
    canvas.card(box, {.fill = with_opacity(palette::white, 0.35f), .shadow = 0});
}

vec2 RoadBoard::pixel_of(Tile tile) const {
    return pixels_.corner + (vec2{tile} + 0.5f) * pixels_.size / float{widest_map};
}

void RoadBoard::apply(Tool used) {
    if (used >= Tool::finish) {
        // A click beside the street would leave a stray piece of it behind.
        if (draft.now.roads().is_road(cursor)) {
            draft.now.set_mark(
                cursor, static_cast<Mark>(static_cast<int>(used) - static_cast<int>(Tool::finish)));
        }
    } else if (used == Tool::depot) {
        draft.now.set_depot(cursor);
    } else {
        draft.now.set_road(cursor, used == Tool::street);
    }
}

/// A quick stroke skips tiles, and streets join only side by side.
void RoadBoard::paint_to(Tile tile, Tool used) {
    if (used == Tool::depot || used == Tool::finish) {
        // It is put where the button went down, and a drag does not lay a street behind it.
        dragged_.reset();
    }
    apply(used);
    while (cursor != tile) {
        const Tile gap = tile - cursor;
        const int axis = std::abs(gap.x) >= std::abs(gap.y) ? 0 : 1;
        cursor[axis] += gap[axis] > 0 ? 1 : -1;
        apply(used);
    }
}

} // namespace oddjobs::bin_day
