#include "oddjobs/jobs/bag_drop/view/board/overlays.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::bag_drop {

void draw_overlays(const benday::Frame& frame, const Easel& easel, const State& state) {
    if (!frame.shows("hulls")) {
        return;
    }
    const auto place = [&](Tile steps) {
        return easel.place(vec2{steps} / static_cast<float>(wall_steps));
    };
    for (const auto& [from, to] : benday::merge_walls(walls_of(state.board().sheet()))) {
        draw_line(easel.canvas, place(from), place(to), palette::mint);
    }
    if (const Hall* hall = state.hall()) {
        for (const Bag& bag : hall->bags()) {
            const vec2 size = build_of(bag.form).size * easel.tile;
            const benday::Footprint box{easel.place(bag.pose.position), bag.pose.facing,
                                        size / 2.0f};
            draw_loop(easel.canvas, box.corners(), palette::yellow);
        }
    }
}

} // namespace oddjobs::bag_drop
