#pragma once

#include "benday/scene/pointer.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/board/board_camera.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/hot_spots.hpp"

namespace oddjobs::bag_drop {

/// Turns what the mouse does over the HUD and the board into commands, and into moves of the
/// camera.
class Mouse {
public:
    /// Both must outlive it.
    Mouse(const State& state, BoardCamera& camera);

    std::vector<benday::Command> hear(const benday::PointerEvent& event, const HotSpots& hot);

private:
    enum class Drag { none, brush, slider, part };

    void hover(const benday::Command& command, bool is_forced);
    bool hear_over_hud(const benday::PointerEvent& event, const HotSpots& hot);
    bool hear_over_gates(const benday::PointerEvent& event, vec2 point);
    bool hear_over_floor(const benday::PointerEvent& event, vec2 point);
    std::string name_of(Tile tile) const;

    const State& state_;
    BoardCamera& camera_;
    Drag drag_ = Drag::none;
    Tile brush_{};
    benday::Command hovered_;
    std::vector<benday::Command> commands_;
};

} // namespace oddjobs::bag_drop
