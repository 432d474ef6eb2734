#include "oddjobs/jobs/bag_drop/editor/tray_panel.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/piece_art.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {

void draw_tray_panel(const benday::Frame& frame, Menu& menu, Draft& draft, const Brush& brush,
                     const Rect& area) {
    constexpr float word_width = 106;
    Canvas& canvas = frame.canvas;
    const Tray& tray = draft.now.tray;
    const float pitch =
        std::min((area.size.x - word_width) / static_cast<float>(tray.size() + 1), 96.0f);
    canvas.card({area.corner, area.size + vec2{4, 0}}, {.shadow = 0});
    canvas.text(frame.locale.text("EDITOR_TRAY"), {area.corner.x + word_width / 2, area.centre().y},
                benday::Align::centre, {.room = word_width - 8});

    vec2 corner = area.corner + vec2{word_width, 6};
    const auto draw_stock = [&](const std::string& id, const Piece& part, const std::string& words,
                                int change) {
        const Rect key{corner, {pitch - 10, area.size.y - 14}};
        const std::function<void()> press = [&draft, part, change] {
            add_to(draft.now.tray, part, change);
            draft.commit();
        };
        draw_key(canvas, menu, key, change > 0 ? palette::mint : palette::white,
                 {id, change == 0 ? nullptr : press});
        canvas.text(words, key.centre() + vec2{key.size.x / 4, 0}, benday::Align::centre,
                    {.size = 20});
        const Canvas::Scope placed = canvas.place({.at = key.centre() - vec2{key.size.x / 5, 0}});
        draw_part(canvas, part, 30, "");
        corner.x += pitch;
    };
    draw_stock("tray add", can_be_laid(brush.part) ? brush.part : Piece{Kind::belt}, "+1", 1);
    for (const Stock& stock : tray) {
        draw_stock("tray " + format_part(stock.part), stock.part, std::to_string(stock.count),
                   draft.now.spare(stock.part) > 0 ? -1 : 0);
    }
}

void restock(const Sheet& before, Sheet& edited) {
    for (const Stock& stock : edited.laid_parts()) {
        add_to(edited.tray, stock.part, stock.count);
    }
    for (const Stock& stock : before.laid_parts()) {
        add_to(edited.tray, stock.part, -stock.count);
    }
    for (const Stock& stock : edited.laid_parts()) {
        add_to(edited.tray, stock.part,
               std::max(stock.count - count_in(edited.tray, stock.part), 0));
    }
    if (edited.open.empty()) {
        edited.tray.clear();
    } else if (before.open.empty()) {
        constexpr int first_spares = 12;
        add_to(edited.tray, {Kind::belt}, first_spares);
    }
}

} // namespace oddjobs::bag_drop
