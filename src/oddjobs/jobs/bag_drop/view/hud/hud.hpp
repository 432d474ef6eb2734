#pragma once

#include "oddjobs/jobs/bag_drop/view/board/easel.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/rush_cards.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/tool_bar.hpp"

namespace oddjobs::bag_drop {

/// The cards round the board, and the room that they leave it.
class Hud {
public:
    /// The state and the options must outlive it.
    Hud(const State& state, const benday::Options& options);

    void advance();

    /// What it leaves free for the board.
    Rect room(const benday::Frame& frame) const;
    void draw(const benday::Frame& frame);

    const HotSpots& hot_spots() const;

private:
    std::optional<Rect> tip_card(const benday::Frame& frame) const;
    void draw_title(const benday::Frame& frame) const;
    void draw_puzzle_cards(const benday::Frame& frame);

    const State& state_;
    const benday::Options& options_;
    ToolBar bar_;
    std::optional<RushCards> rush_cards_;
    HotSpots hot_spots_;
};

} // namespace oddjobs::bag_drop
