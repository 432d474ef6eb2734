#include "oddjobs/jobs/bag_drop/view/board/sheet_art.hpp"

#include "oddjobs/jobs/bag_drop/view/airport/floor_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/belt_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/board_camera.hpp"
#include "oddjobs/jobs/bag_drop/view/board/booth_art.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"

namespace oddjobs::bag_drop {

void draw_sheet(const Easel& easel, const Sheet& sheet, std::string_view feeder_word, float steps) {
    draw_open_floor(easel, sheet, floor_colour);
    BeltArt(sheet).draw(easel, steps);
    draw_wires(easel, sheet);
    int docks = 0;
    for (const auto& [tile, piece] : sheet.pieces) {
        if (piece.kind == Kind::dock) {
            draw_dock(easel, tile, ++docks);
        } else if (piece.carries()) {
            draw_piece(easel, tile, piece, {}, steps);
        } else {
            draw_booth(easel, sheet, tile,
                       {.words = std::string(piece.is_feeder() ? feeder_word : "")});
        }
    }
}

void draw_miniature(Canvas& canvas, const Sheet& sheet, const Rect& card,
                    std::string_view feeder_word) {
    canvas.card(card, {.fill = floor_colour, .border = 4, .shadow = 0});
    const Rect extent = extent_of(sheet);
    const Easel easel =
        BoardCamera(0).frame(canvas, benday::centred(extent.centre(), extent.size + 1.2f),
                             benday::centred(card.centre(), card.size - 4.0f));
    draw_grid(easel, floor_colour);
    draw_sheet(easel, sheet.unbuilt(), feeder_word, 0.25f);
}

} // namespace oddjobs::bag_drop
