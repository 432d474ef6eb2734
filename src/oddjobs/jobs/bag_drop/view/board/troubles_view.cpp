#include "oddjobs/jobs/bag_drop/view/board/troubles_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/rules/rush/carousels.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"

#include <cmath>

namespace oddjobs::bag_drop {
namespace {

/// The first person on that side is told what to press.
void draw_snag(const benday::Frame& frame, const Easel& easel, const Rush& rush, const Snag& snag) {
    const auto ticks = static_cast<float>(snag.ticks);
    if (!snag.bag) {
        for (const float side : {-1.0f, 1.0f}) {
            const float flash = benday::hop(glm::fract(ticks / 17 + side / 4));
            easel.stamp(
                vec2{snag.tile} +
                    vec2{0.3f * side, 0.3f * std::sin(std::floor(ticks / 17) * 2 + side)},
                {.icon = "bag_drop/spark", .size = 0.6f, .tilt = ticks * 9, .scale = flash});
        }
    }
    easel.stamp(snag.tile, {"ring", 1.5f, snag.warning_ticks > 0 ? palette::yellow : palette::red,
                            0, 1 + 0.08f * std::sin(ticks / 4)});
    if (!frame.hud || !frame.labels) {
        return;
    }
    benday::LabelPart part{.icon = "bag_drop/spanner",
                           .text = "×" + std::to_string(snag.hits_left)};
    // The last to be found has the key shown, so whoever works there comes last.
    for (const int seat : {3, 2, 1, 0, rush.owner_near(vec2{snag.tile})}) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (names && !names->is_mouse && rush.side_of(seat) == side_at(rush.board(), snag.tile)) {
            part.key = (*names)[benday::Button::attack];
        }
    }
    std::vector<Rect> taken;
    draw_label(frame.canvas, {{part}, palette::yellow, benday::overshoot(ticks / 12)},
               easel.place(vec2{snag.tile} - vec2{0, 0.5f}), taken);
}

/// Each gate shows the colour that is coming to it, and the seconds until then.
void draw_change(const Easel& easel, const Board& board, const GateChange& change) {
    constexpr int second = benday::ticks_per_second;
    const float beat =
        benday::hop(static_cast<float>(change.ticks_left % (second / 2)) / (second / 2.0f));
    for (const auto& [gate, other] :
         {std::pair(change.one, change.other), std::pair(change.other, change.one)}) {
        const float grain = easel.grain();
        const float bare_side = board.at(gate + Tile{1, 0}).carries() ? -1 : 1;
        const Canvas::Scope placed =
            easel.about(vec2{gate} + vec2{1.55f * bare_side, 0}, 0, 1 + 0.1f * beat);
        easel.canvas.card(benday::centred({}, vec2{1.5f, 0.8f} * grain),
                          {.fill = palette::white, .shadow = 0, .corner = 0.4f * grain});
        draw_badge(easel.canvas, board.at(other).hue, {-0.33f * grain, 0}, 0.6f * grain);
        easel.canvas.text(std::to_string(std::max((change.ticks_left + second - 1) / second, 1)),
                          {0.33f * grain, 0}, benday::Align::centre, {.size = 0.56f * grain});
    }
}

} // namespace

void draw_troubles(const benday::Frame& frame, const Easel& easel, const Rush& rush) {
    for (const GateChange& change : rush.troubles().changes()) {
        draw_change(easel, rush.board(), change);
    }
    for (const Snag& snag : rush.troubles().snags()) {
        draw_snag(frame, easel, rush, snag);
    }
}

} // namespace oddjobs::bag_drop
