#pragma once

#include "benday/ui/view.hpp"

#include <deque>

namespace oddjobs {

/// News that waits for no answer.
struct Toast {
    std::string icon;
    std::string heading;
    std::string text;
    std::string cue;
    benday::ImageRef picture; ///< If set, it takes the place of the icon.
};

/// Slides toasts in at the side of the picture, one after another.
class Toasts {
public:
    void add(Toast toast);

    /// Call it once a frame.
    void update(double seconds, benday::Soundscape& sounds);
    void draw(const benday::Frame& frame, bool is_at_left) const;

    /// Null if none shows.
    const Toast* shown() const;

private:
    std::deque<Toast> toasts_;
    std::optional<float> age_; ///< Of the first, once it shows.
};

} // namespace oddjobs
