#pragma once

#include "benday/app/menu.hpp"
#include "oddjobs/screens/free_camera.hpp"

#include <set>

namespace oddjobs {

using benday::Menu;

/// The debug views of a level, and the panel that switches them.
class Inspector {
public:
    /// What the panel offers, and does.
    struct Offer {
        std::vector<std::string_view> overlays;
        std::vector<std::string_view> events;
        std::function<void(std::string_view event)> fire;
        std::function<void()> close;
    };

    void note_frame(double seconds);

    /// Sets the frame's overlays and labels.
    void prepare(benday::Frame& frame) const;

    const FreeCamera& camera() const;

    /// Call it once the view has drawn.
    void finish(const benday::Frame& frame) const;

    void draw_panel(const benday::Frame& frame, Menu& menu, const Offer& offer);

private:
    void draw_frame_times(const benday::Frame& frame) const;

    std::set<std::string_view> overlays_;
    int preset_ = 0;
    int event_ = 0;
    bool shows_times_ = false;
    bool shows_markers_ = true;
    bool shows_labels_ = true;
    std::deque<float> milliseconds_;
};

} // namespace oddjobs
