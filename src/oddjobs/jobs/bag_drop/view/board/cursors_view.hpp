#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"

namespace oddjobs::bag_drop {

/// Where a count gate has the knob that raises its number, from its middle.
constexpr vec2 knob_offset{0.42f, -0.42f};

inline bool is_on_knob(Tile gate, vec2 point) {
    return benday::within(point, vec2{gate} + knob_offset, 0.3f);
}

/// The seats' cursors as they glide over the board, and the knobs and hints on the gates.
class CursorsView {
public:
    /// The state must outlive it.
    explicit CursorsView(const State& state);

    void advance();
    void draw(const benday::Frame& frame, const Easel& easel) const;

private:
    void draw_ghost(const Easel& easel, const Cursor& cursor) const;
    void draw_marks(const Easel& easel) const;

    const State& state_;
    std::vector<vec2> places_;
    int ticks_ = 0;
};

} // namespace oddjobs::bag_drop
