#include "benday/scene/portal.hpp"

#include "benday/core/easing.hpp"
#include "benday/core/random.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

// The parts are modelled with a radius of 1.

namespace benday {
namespace {

constexpr Colour white = rgb(0xffffff);

vec3 polar(float radius, float degrees, float forward) {
    const float angle = glm::radians(degrees);
    return {radius * std::cos(angle), radius * std::sin(angle), forward};
}

MeshRef make_throat(Colour colour) {
    MeshBuilder mesh;
    mesh.prism({.outline = circle_points({}, 1, 24), .depth = 0.02f, .colour = colour});
    return mesh.build();
}

struct Spiral {
    int arms = 3;
    float arm_degrees = 30; ///< An arm's width, at its widest.
    float reach = 1;
    float forward = 0;
    Colour inner;
    Colour outer;
};

MeshRef make_spiral(const Spiral& spiral) {
    constexpr int steps = 16;
    constexpr float twist = 250;
    const auto edge = [&](int step, float side) {
        const float out = static_cast<float>(step) / steps;
        const float degrees = twist * out + side * spiral.arm_degrees * std::sqrt(hop(out));
        return polar(spiral.reach * out, degrees, spiral.forward);
    };
    MeshBuilder mesh;
    for (int arm = 0; arm < spiral.arms; ++arm) {
        const float share = static_cast<float>(arm) / static_cast<float>(spiral.arms);
        const auto turned = mesh.place({.roll = 360 * share});
        for (int step = 0; step < steps; ++step) {
            const Colour colour = mix(spiral.inner, spiral.outer, static_cast<float>(step) / steps);
            mesh.face({edge(step + 1, -0.5f), edge(step + 1, 0.5f), edge(step, 0.5f)}, colour);
            mesh.face({edge(step, 0.5f), edge(step, -0.5f), edge(step + 1, -0.5f)}, colour);
        }
    }
    return mesh.build();
}

MeshRef make_core() {
    MeshBuilder mesh;
    mesh.ball(
        {.radii = {0.17f, 0.17f, 0.1f}, .colour = white, .finish = Finish::plain, .sides = 12});
    return mesh.build();
}

/// Tongues that lick outward, like the teeth of a saw.
MeshRef make_rim(int tongues, float reach, float forward, Colour colour) {
    const float pitch = 360 / static_cast<float>(tongues);
    MeshBuilder mesh;
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const auto turned =
            mesh.place({.at = {0, 0, forward}, .roll = pitch * static_cast<float>(tongue)});
        const float tip = 1 + reach * (tongue % 2 == 0 ? 1 : 0.6f);
        mesh.prism({.outline = {polar(0.92f, 0, 0), polar(1.02f, 0, 0), polar(tip, 1.2f * pitch, 0),
                                polar(0.92f, 1.1f * pitch, 0)},
                    .depth = 0.03f,
                    .colour = colour});
    }
    return mesh.build();
}

MeshRef make_spark() {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0, -1.7f}, {0.8f, 0}, {0, 1.7f}}, .colour = white, .sides = 4});
    return mesh.build();
}

Lamp lamp_at(const Lamp& full, vec3 place, float brightness) {
    return {.at = place,
            .reach = full.reach,
            .light = glm::mix(vec3{1}, full.light, brightness),
            .glare = full.glare * brightness,
            .elsewhere = glm::mix(vec3{1}, full.elsewhere, brightness)};
}

} // namespace

Portal::Portal(const Settings& settings)
    : settings_(settings),
      layers_{{make_throat(settings.throat), 0},
              {make_spiral({4, 48, 1.0f, 0.03f, settings.bright, settings.arms}), -170},
              {make_spiral({3, 22, 0.85f, 0.05f, white, settings.bright}), -290},
              {make_core(), 0},
              {make_rim(14, 0.42f, -0.03f, settings.arms), -60},
              {make_rim(18, 0.2f, 0.07f, settings.bright), -130}},
      spark_(make_spark()) {}

void Portal::add_to(Scene& scene, const Placement& placement, float openness, float seconds) const {
    constexpr float least_openness = 0.01f;
    if (!scene.look.portal || openness < least_openness) {
        return;
    }
    const float throb = 1 + 0.025f * std::sin(11 * seconds);
    const vec3 size = settings_.radius * vec3{openness * throb, openness / throb, openness};
    const mat4 mouth = placement.matrix() * Placement{.scale = size}.matrix();
    for (const Layer& layer : layers_) {
        const Placement turn{.roll = layer.degrees_a_second * seconds};
        scene.things.push_back(
            {.mesh = layer.mesh, .transform = mouth * turn.matrix(), .surface = Surface::glowing});
    }
    add_sparks(scene, mouth, seconds);
    scene.look.lamp =
        lamp_at(settings_.lamp, transform_point(mouth, {0, -0.3f, 0.5f}), std::min(openness, 1.0f));
}

/// Each spark leaves the rim, whirls outward and forward, dies away and starts again.
void Portal::add_sparks(Scene& scene, const mat4& mouth, float seconds) const {
    const std::array colours{white, settings_.bright, settings_.bright, settings_.arms};
    Random random("portal", "sparks");
    for (int spark = 0; spark < settings_.sparks; ++spark) {
        const float lifetime = random.uniform(0.7f, 1.5f);
        const float age = glm::fract(seconds / lifetime + random.uniform(0, 1));
        const float degrees = random.uniform(0, 360) - 110 * age;
        const float radius = 0.95f + random.uniform(-0.1f, 1.1f) * age;
        const float forward = 0.1f + random.uniform(0, 1.5f) * age;
        const float size = random.uniform(0.025f, 0.06f) * (0.02f + hop(age));
        const Placement flying{
            .at = polar(radius, degrees, forward), .roll = degrees + 30, .scale = vec3{size}};
        scene.things.push_back({.mesh = spark_,
                                .transform = mouth * flying.matrix(),
                                .surface = Surface::glowing,
                                .flash = random.pick(colours)});
    }
}

} // namespace benday
