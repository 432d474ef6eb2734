#include "benday/ui/minimap.hpp"

namespace benday {

Thing Minimap::marker(const MeshRef& mesh, vec2 position, float yaw, float scale) const {
    const Placement placement{
        .at = raised(position), .yaw = yaw, .scale = vec3{scale * metres / side}};
    return {.mesh = mesh, .transform = placement.matrix(), .layers = marker_layer};
}

void Minimap::draw(Canvas& canvas, vec2 corner) const {
    constexpr float height = 50;
    constexpr float half_border = 1.5f;
    const Camera overhead{.eye = raised(centre, height),
                          .target = raised(centre),
                          .up = {0, 0, -1},
                          .orthographic_height = metres};
    canvas.card({corner, vec2{side}}, {.fill = background, .see_through = see_through});
    canvas.inset(
        {.camera = overhead, .sees = marker_layer | ground_plan_layer, .background = background},
        {corner + half_border, vec2{side - 2 * half_border}});
}

} // namespace benday
