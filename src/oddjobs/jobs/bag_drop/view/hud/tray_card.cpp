#include "oddjobs/jobs/bag_drop/view/hud/tray_card.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/tool_bar.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

using benday::Align;
using benday::centred;

void mark_picks(const benday::Frame& frame, const State& state, int index, const Rect& cell) {
    float inset = 0;
    for (int seat = 0; seat < std::ssize(state.cursors); ++seat) {
        const Cursor& cursor = state.cursors[seat];
        if (cursor.pick == index && (frame.people.at(seat) || cursor.has_moved)) {
            frame.canvas.card(centred(cell.centre(), cell.size - inset),
                              {.fill = mix(palette::seats.at(seat), palette::white, 0.35f),
                               .border = inset == 0 ? 2.5f : 0,
                               .shadow = 0,
                               .corner = 8});
            inset += 9;
        }
    }
}

} // namespace

void draw_tray(const benday::Frame& frame, const State& state, const Rect& column, HotSpots& hot) {
    constexpr float caps_height = 34;
    Canvas& canvas = frame.canvas;
    const Tray& tray = state.board().sheet().tray;
    const std::vector<benday::LabelPart> caps =
        tray.size() > 1 ? caps_for(frame, benday::Button::next) : std::vector<benday::LabelPart>{};
    const float foot = caps.empty() ? 0 : caps_height;
    const auto cells = static_cast<float>(tray.size() + 1);
    const float pitch = std::min(std::floor((column.size.y - 12 - foot) / cells), 58.0f);
    const Rect card = centred(column.centre(), {column.size.x, pitch * cells + 12 + foot});
    canvas.card(card);
    for (int index = 0; index <= std::ssize(tray); ++index) {
        const Rect cell{card.corner + vec2{5, 6 + pitch * static_cast<float>(index)},
                        {card.size.x - 10, pitch}};
        hot.spots.push_back({canvas.pixels_of(cell), {}, {"pick", std::to_string(index + 1)}});
        mark_picks(frame, state, index, cell);
        if (index == std::ssize(tray)) {
            canvas.icon("eraser", cell.centre(), pitch * 0.66f);
            continue;
        }
        const int spare = state.board().sheet().spare(tray[index].part);
        const Canvas::Scope placed =
            canvas.place({.at = cell.centre(), .opacity = spare > 0 ? 1 : 0.4f});
        canvas.text(std::to_string(spare), {27, 0}, Align::centre, {.size = 22, .room = 34});
        const Canvas::Scope aside = canvas.place({.at = {-17, 0}});
        draw_part(canvas, tray[index].part, pitch * 0.76f, "");
    }
    if (!caps.empty()) {
        const float width = row_width(canvas, caps);
        const Canvas::Scope fitted =
            canvas.place({.at = {card.centre().x, card.corner.y + card.size.y - 22},
                          .scale = std::min((card.size.x - 8) / width, 1.0f)});
        draw_row(canvas, caps, {-width / 2, 0});
    }
}

void draw_par(const benday::Frame& frame, const Puzzle& puzzle, const Rect& column) {
    if (!puzzle.answer().gates) {
        return;
    }
    Canvas& canvas = frame.canvas;
    const Rect card = centred(column.centre(), {column.size.x, 176});
    const benday::Lettering small{.size = 18, .room = card.size.x - 8};
    canvas.card(card);
    canvas.text(frame.locale.text("BAGS_PAR"), {card.centre().x, card.corner.y + 19}, Align::centre,
                {.size = 22, .room = small.room});
    vec2 at{card.centre().x, card.corner.y + 52};
    for (const auto& [key, have, par] :
         {std::tuple("BAGS_PAR_PIECES", puzzle.pieces(), puzzle.answer().pieces),
          std::tuple("BAGS_PAR_STEPS", puzzle.steps(), puzzle.answer().steps)}) {
        canvas.text(frame.locale.text(key), at, Align::centre, small);
        canvas.icon(have <= par ? "star_won" : "star_lost", at + vec2{-37, 28}, 26);
        canvas.text(std::to_string(have) + "/" + std::to_string(par), at + vec2{14, 28},
                    Align::centre,
                    {.size = 24, .colour = have <= par ? palette::ink : palette::red, .room = 74});
        at.y += 68;
    }
}

} // namespace oddjobs::bag_drop
