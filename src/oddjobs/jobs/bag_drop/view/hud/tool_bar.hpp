#pragma once

#include "benday/ui/pulse.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/jobs/bag_drop/rules/state.hpp"
#include "oddjobs/jobs/bag_drop/view/hud/hot_spots.hpp"

namespace oddjobs::bag_drop {

/// What each person presses for a button. A cap that several share is there once.
std::vector<benday::LabelPart> caps_for(const benday::Frame& frame,
                                        std::optional<benday::Button> button);

/// A puzzle's buttons in the bottom right corner, and over them the slider that winds a run back.
class ToolBar {
public:
    static constexpr vec2 slot_size{94, 60};
    static constexpr float slot_spacing = slot_size.x + 11;
    static constexpr float width = slot_count * slot_spacing - 11;

    /// The state must outlive it.
    explicit ToolBar(const State& state);

    void advance();

    /// `foot` is its bottom right corner.
    void draw(const benday::Frame& frame, vec2 foot, HotSpots& hot) const;

private:
    void draw_slot(const benday::Frame& frame, int slot) const;
    void draw_slider(const benday::Frame& frame, const benday::Rect& area, HotSpots& hot) const;

    const State& state_;
    std::array<benday::Pulse, slot_count> slots_{};
};

} // namespace oddjobs::bag_drop
