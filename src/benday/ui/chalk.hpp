#pragma once

#include "benday/geometry/footprint.hpp"
#include "benday/ui/canvas.hpp"

namespace benday {

/// Lines over the world, in front of all else, for showing how a game works. Make one for each
/// frame.
class Chalk {
public:
    explicit Chalk(const Viewport& viewport);

    /// For the lines that follow. The width is in pixels at 720 lines.
    void pick(Colour colour, float width = 2.5f);

    void line(vec3 from, vec3 to);

    /// These lie on the ground.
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

/// The same for a flat game, in the canvas's units.
void draw_line(Canvas& canvas, vec2 from, vec2 to, Colour colour, float width = 2.5f);
void draw_loop(Canvas& canvas, std::span<const vec2> corners, Colour colour, float width = 2.5f);

} // namespace benday
