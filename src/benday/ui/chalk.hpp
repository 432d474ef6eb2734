#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/ui/canvas.hpp"

namespace benday {

/// Debug lines in the world, drawn in front of everything else. Make a new `Chalk` for each frame.
class Chalk {
public:
    explicit Chalk(const Viewport& viewport);

    /// Sets the style of the lines that follow. The width is in pixels of a picture 720 high.
    void pick(Colour colour, float width = 2.5f);

    void line(vec3 from, vec3 to);

    /// These four draw on the ground, at y = 0.
    void path(std::span<const vec2> points);
    void loop(std::span<const vec2> corners);
    void ring(vec2 centre, float radius);
    void outline(const Footprint& ground);

    void add_to(Scene& scene);

private:
    Camera camera_;
    mat4 view_;
    Frustum frustum_;
    Colour colour_ = rgb(0xffffff);
    float width_ = 2.5f;
    Mesh mesh_;
};

/// Debug lines for a 2D game, in the canvas's units.
void draw_line(Canvas& canvas, vec2 from, vec2 to, Colour colour, float width = 2.5f);
void draw_loop(Canvas& canvas, std::span<const vec2> corners, Colour colour, float width = 2.5f);

} // namespace benday
