#pragma once

#include "benday/scene/camera.hpp"
#include "benday/scene/look_file.hpp"

namespace benday::tool {

/// Dear ImGui, in the window that is open.
class Dials {
public:
    Dials();
    ~Dials();
    Dials(const Dials&) = delete;
    Dials& operator=(const Dials&) = delete;

    /// Takes the window's events and starts a frame. False if the user has closed it.
    static bool begin();

    /// Draws the frame over what the window holds.
    static void end();

    /// Dragging turns the camera, dragging with another button slides it, and the wheel zooms.
    static void steer(Orbit& orbit);

    /// A control for each setting, under its table's name.
    void edit(Look& look) const;

private:
    TomlFile explanations_ = look_as_file({});
};

} // namespace benday::tool
