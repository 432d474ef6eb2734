#pragma once

#include "benday/platform/devices.hpp"
#include "benday/scene/soundscape.hpp"
#include "benday/ui/canvas.hpp"

#include <deque>
#include <functional>

namespace oddjobs {

/// The controls on the screen, and which is in focus. They are listed afresh as each frame is
/// drawn, and presses wait for that, so none is lost or acts on a control that has gone.
class Menu {
public:
    struct Control {
        std::string id;
        std::function<void()> press;   ///< Empty if it cannot be used just now.
        std::function<void(int)> step; ///< If set, left and right give it -1 and 1.
        bool is_aside = false;         ///< The focus skips it in coming round from the other end.
    };

    /// Drops the controls listed so far. `first` gets the focus if that is on none of the new ones.
    void begin(std::string first, std::function<void()> back);

    /// Returns whether the control is in focus.
    bool add(const benday::Canvas& canvas, const benday::Rect& area, Control control);

    /// Takes the pointer's moves and clicks.
    void hear(const benday::Signals& signals);
    void hear(const benday::Press& press);

    /// Acts on what it has heard, up to the first thing that may change the controls.
    void act(benday::Soundscape& sounds);

    /// Drops what it has heard, and the focus.
    void reset();

    void focus(std::string id);
    const std::string& focus() const;
    bool has_heard() const;

    /// As it was given to `add`.
    std::optional<benday::Rect> focus_area() const;

    /// Where a control lies in the picture.
    std::optional<benday::Rect> pixels_of(std::string_view id) const;

    /// The one that did the last thing.
    benday::DeviceId last_device() const;

private:
    struct Heard {
        benday::Press press;
        std::optional<benday::vec2> at; ///< Of the pointer.
        bool only_points = false;
    };

    std::optional<int> index_of(std::string_view id) const;
    void act_on(const Heard& heard, benday::Soundscape& sounds);
    void move_focus(int from, benday::Key key, benday::Soundscape& sounds);
    void use(const Control& control, int step, benday::Soundscape& sounds);

    std::vector<Control> controls_;
    std::vector<benday::Rect> areas_;
    std::vector<benday::Rect> pixels_;
    std::function<void()> back_;
    std::string first_;
    std::string focus_;
    std::deque<Heard> heard_;
    bool is_listed_ = false;
    benday::DeviceId last_device_ = benday::left_keys;
};

} // namespace oddjobs
