#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {

void add_bag(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    const auto sized = mesh.place({.at = at, .scale = vec3{radius}});
    mesh.lathe({.profile = {{0.7f, 0}, {1.05f, 0.6f}, {0.8f, 1.3f}, {0.16f, 1.65f}, {0.42f, 2.05f}},
                .colour = colour,
                .sides = 6});
}

void add_carton(MeshBuilder& mesh, const Placement& placement, Colour colour) {
    const auto placed = mesh.place(placement);
    mesh.box({.colour = colour});
    add_stripe(mesh, {0, -0.5f}, {0, 0.5f}, 0.22f, 1 + 2 * coat, lighter(colour, 0.4f));
}

void add_wine_bottle(MeshBuilder& mesh, const Placement& placement, Colour colour) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.17f, 0}, {0.17f, 0.55f}, {0.065f, 0.72f}, {0.065f, 0.92f}},
                .colour = colour,
                .sides = 6});
    mesh.lathe({.profile = {{0.18f, 0.24f}, {0.18f, 0.46f}},
                .colour = palette::paper,
                .finish = Finish::plain,
                .sides = 6});
    mesh.lathe({.profile = {{0.08f, 0.88f}, {0.08f, 1}},
                .colour = palette::yellow,
                .finish = Finish::plain,
                .sides = 5});
}

void add_front_page(MeshBuilder& mesh, const Placement& placement) {
    constexpr float thickness = 0.13f;
    constexpr float print = thickness + coat;
    const auto placed = mesh.place(placement);
    mesh.box({.size = {1, thickness, 0.76f}, .colour = palette::white});
    add_stripe(mesh, {-0.4f, -0.23f}, {0.4f, -0.23f}, 0.14f, print, palette::ink);
    add_stripe(mesh, {-0.4f, 0.11f}, {-0.04f, 0.11f}, 0.36f, print, palette::water);
    for (const float z : spread(3, 0.42f)) {
        add_stripe(mesh, {0.05f, 0.11f + z}, {0.4f, 0.11f + z}, 0.06f, print, palette::smoke);
    }
}

void add_cabbage(MeshBuilder& mesh, vec3 at, float radius) {
    mesh.ball({.at = at, .radii = vec3{radius}, .colour = material::cabbage, .sides = 5});
}

void add_fish_bone(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.box({.size = {0.07f, 0.5f, 0.06f}, .colour = palette::white});
    mesh.box({.at = {0, 0.24f, 0},
              .size = {0.3f, 0.07f, 0.06f},
              .colour = palette::white,
              .finish = Finish::plain});
    mesh.prism({.outline = {{0, 0.42f}, {0.22f, 0.72f}, {-0.22f, 0.72f}},
                .depth = 0.06f,
                .colour = palette::glass});
}

void add_eyeball(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.ball({.colour = palette::white, .sides = 8});
    mesh.ball({.at = {0, 0, 0.8f},
               .radii = {0.48f, 0.48f, 0.3f},
               .colour = palette::ink,
               .finish = Finish::plain,
               .sides = 8});
}

void add_ringed_tail(MeshBuilder& mesh, std::span<const vec3> spine, float girth) {
    constexpr std::array rings{rgb(0x3a3450), rgb(0xe4dee4)};
    for (std::size_t joint = 0; joint < spine.size(); ++joint) {
        const float along = (joint + 1.0f) / (spine.size() + 1);
        mesh.ball({.at = spine[joint],
                   .radii = vec3{girth * (0.5f + 0.5f * wave(along / 2))},
                   .colour = rings.at((spine.size() - 1 - joint) % rings.size())});
    }
}

void add_star_badge(MeshBuilder& mesh, vec3 centre, float radius, Colour colour) {
    const std::vector<vec2> points = benday::star_points(5, 0.45f * radius, radius);
    vec2 previous = points.back();
    for (const vec2 point : points) {
        mesh.face({centre, centre - vec3{previous, 0}, centre - vec3{point, 0}}, colour);
        previous = point;
    }
}

void add_warning_band(MeshBuilder& mesh, const WarningBand& band) {
    const float reach = band.size.x / band.count / 2;
    const float top = band.size.y / 2;
    const auto placed = mesh.place({.at = band.centre});
    mesh.panel({}, band.size, band.ground);
    for (const float x : spread(band.count, band.size.x)) {
        mesh.face(
            {{x - reach, -top, coat}, {x, -top, coat}, {x + reach, top, coat}, {x, top, coat}},
            band.stripe);
    }
}

} // namespace oddjobs::art
