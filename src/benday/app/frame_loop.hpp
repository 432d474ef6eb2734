#pragma once

#include "benday/app/screen.hpp"

#include <chrono>
#include <functional>

namespace benday {

/// A program's screens, and the one callback that runs a frame of them. A subclass supplies the
/// devices and the picture, as `App` does.
class FrameLoop {
public:
    virtual ~FrameLoop() = default;

    /// One whole frame: `update`, `draw`, and the picture is shown. Returns false, with nothing
    /// drawn, once the program is over. Where the platform owns the loop, give it this.
    bool frame(double seconds);

    /// Calls `frame` until the program is over, or `may_go_on` says no before a frame.
    void run(const std::function<bool()>& may_go_on = {});

    /// Polls the devices, updates the screens, and gives the task queue a slice.
    void update(double seconds);

    /// Fills the scene from the screens. Nothing is rendered yet.
    void draw();

    /// By default, a program is over when it has no screen left.
    virtual bool is_over() const;

    ScreenStack& screens();
    const ScreenStack& screens() const;

protected:
    virtual Signals poll(double seconds) = 0;

    /// Called after the screens' update, with the same signals.
    virtual void after_update(const Signals& /*signals*/, double /*seconds*/) {}

    /// Empties the scene.
    virtual Frame begin_frame() = 0;

    /// Adds what goes over every screen.
    virtual void end_frame(const Frame& /*frame*/) {}

    /// Renders the scene, and shows it.
    virtual void present() = 0;

    /// Where the driver does not wait for the display, this keeps a light frame from spinning.
    virtual std::chrono::milliseconds shortest_frame() const;

private:
    ScreenStack screens_;
};

} // namespace benday
