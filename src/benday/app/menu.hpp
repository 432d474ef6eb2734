#pragma once

#include "benday/platform/devices.hpp"
#include "benday/scene/soundscape.hpp"
#include "benday/ui/canvas.hpp"

#include <deque>
#include <functional>

namespace benday {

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
    bool add(const Canvas& canvas, const Rect& area, Control control);

    /// Takes the pointer's moves and clicks.
    void hear(const Signals& signals);
    void hear(const Press& press);

    /// Acts on what it has heard, up to the first thing that may change the controls. It adds the
    /// cues `menu_move`, `menu_choose`, `menu_refuse` and `menu_back`.
    void act(Soundscape& sounds);

    /// Drops what it has heard, and the focus.
    void reset();

    void focus(std::string id);
    const std::string& focus() const;
    bool has_heard() const;

    /// The area of the control in focus, as it was given to `add`.
    std::optional<Rect> focus_area() const;

    /// Where a control lies in the picture.
    std::optional<Rect> pixels_of(std::string_view id) const;

    /// The device that last worked the menu.
    DeviceId last_device() const;

private:
    struct Heard {
        Press press;
        std::optional<vec2> at; ///< Of the pointer.
        bool only_points = false;
    };

    std::optional<int> index_of(std::string_view id) const;
    void act_on(const Heard& heard, Soundscape& sounds);
    void move_focus(int from, Key key, Soundscape& sounds);
    void use(const Control& control, int step, Soundscape& sounds);

    std::vector<Control> controls_;
    std::vector<Rect> areas_;
    std::vector<Rect> pixels_;
    std::function<void()> back_;
    std::string first_;
    std::string focus_;
    std::deque<Heard> heard_;
    bool is_listed_ = false;
    DeviceId last_device_ = left_keys;
};

} // namespace benday
