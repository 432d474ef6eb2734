#include "oddjobs/jobs/bag_drop/view/board/ways.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

void draw_dot(const Easel& easel, vec2 point, float size, Colour colour) {
    easel.stamp(point, {"disc", size + 0.08f});
    easel.stamp(point, {"disc", size, colour});
}

/// In a bump, the later bag leaves smaller, white dots.
void draw_trail(const Easel& easel, const State& state, const Failure& failure) {
    const auto draw_dots = [&](int bag, float size, Colour colour) {
        const std::vector<Tile>& trail = state.run()->trail(bag);
        for (const Tile tile : TileSet(trail.begin(), trail.end())) {
            if (state.board().at(tile).carries()) {
                draw_dot(easel, tile, size, colour);
            }
        }
    };
    const bool is_bump = failure.mishap == Mishap::bumped;
    const int first = is_bump ? std::min(failure.bag, failure.other_bag) : failure.bag;
    if (failure.involves(first)) {
        draw_dots(first, is_bump ? 0.28f : 0.22f, colour_of(state.board().bags()[first].hue));
    }
    if (is_bump) {
        draw_dots(std::max(failure.bag, failure.other_bag), 0.11f, palette::white);
    }
}

/// The dots march along, and a ring marks where the way ends.
void draw_preview(const Easel& easel, const std::vector<Waypoint>& way, float ticks) {
    constexpr int dots_in_a_move = 2;
    for (std::size_t move = 1; move < way.size(); ++move) {
        for (int dot = 0; dot < dots_in_a_move; ++dot) {
            const float share = (static_cast<float>(dot) + glm::fract(ticks / 20)) / dots_in_a_move;
            draw_dot(easel, glm::mix(vec2{way[move - 1].tile}, vec2{way[move].tile}, share), 0.2f,
                     colour_of(way[move - 1].hue));
        }
    }
    easel.stamp(way.back().tile,
                {"ring", 1.9f, colour_of(way.back().hue), 0, 1 + 0.05f * std::sin(ticks / 6)});
}

} // namespace

void draw_ways(const Easel& easel, const State& state, float ticks) {
    if (!state.puzzle || state.outcome != benday::Outcome::running) {
        return;
    }
    std::set<int> previewed;
    for (const Cursor& cursor : state.cursors) {
        if (const std::optional<int> bag = cursor.previewed()) {
            previewed.insert(*bag);
        }
    }
    for (const int bag : previewed) {
        draw_preview(easel, way_of(state.board(), state.puzzle->planner().gates(), bag), ticks);
    }
    if (const Failure* failure = state.settled_failure(); failure && previewed.empty()) {
        draw_trail(easel, state, *failure);
    }
}

} // namespace oddjobs::bag_drop
