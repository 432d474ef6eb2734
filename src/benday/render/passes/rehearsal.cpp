#include "benday/render/passes/rehearsal.hpp"

#include "benday/assets/internal/white_image.hpp"
#include "benday/geometry/mesh_builder.hpp"

#include <set>
#include <tuple>

namespace benday {
namespace {

std::vector<Thing> one_of_each_kind(const Scene& scene) {
    std::set<std::tuple<MaterialKey, Surface, Layers, bool, bool, bool, bool, bool>> kinds;
    std::vector<Thing> things;
    for (const Thing& thing : scene.things) {
        const Mesh& mesh = *thing.mesh;
        const bool is_new =
            kinds
                .emplace(MaterialKey::of(scene, thing), thing.surface, thing.layers,
                         thing.silhouette.alpha > 0, is_blended(thing), mesh.indices.empty(),
                         mesh.hull.indices.empty(), mesh.hull.sheets.empty())
                .second;
        if (is_new) {
            things.push_back(thing);
        }
    }
    return things;
}

void add_usual_things(Scene& scene) {
    constexpr Colour white = rgb(0xffffff);
    MeshBuilder builder;
    builder.box({.colour = white});
    const MeshRef box = builder.build();
    scene.things.push_back({.mesh = box, .silhouette = white});
    scene.things.push_back({.mesh = box, .surface = Surface::ground});

    // Any figure may come to be smeared or pressed against glass.
    for (Thing thing : std::vector(scene.things)) {
        if (thing.silhouette.alpha > 0) {
            thing.smear.drag = {1, 0, 0};
            scene.things.push_back(thing);
        }
    }
    scene.blobs.push_back({});
    scene.insets.push_back(
        {.viewport = scene.viewports.front(), .sprites_below = scene.sprites.size()});
}

void add_usual_sprites(Scene& scene) {
    constexpr int side = 128;
    const auto image = std::make_shared<const Image>(
        Image{ivec2{side}, std::vector(std::size_t{side} * side, rgb(0xffffff))});
    for (const ImageRef& shown : {white_image(), image}) {
        for (const float opacity : {1.0f, 0.5f}) {
            scene.sprites.push_back({.image = shown,
                                     .across = {scene.size.x, 0},
                                     .down = {0, scene.size.y / 8},
                                     .tint = with_opacity(rgb(0xffffff), opacity)});
        }
    }
    scene.sprites.push_back(
        {.image = image, .across = {1, 0}, .down = {0, 1}, .outline = {.width = 1}});
}

std::vector<Look> looks_for(const Look& look) {
    std::vector looks{look};
    if (look.lamp.reach > 0 || night_of(look) > 0) {
        looks.push_back(look);
        looks.back().lamp = {};
        looks.back().nightfall.amount = 0;
    }
    return looks;
}

} // namespace

void for_each_rehearsal(const Scene& scene,
                        const std::function<void(const Scene&, const Rehearsal&)>& draw) {
    Scene rehearsed = scene;
    rehearsed.things = one_of_each_kind(scene);
    add_usual_sprites(rehearsed);
    if (scene.viewports.empty()) {
        draw(rehearsed, {});
        return;
    }
    add_usual_things(rehearsed);
    const vec3 target = scene.viewports.front().camera.target;
    rehearsed.ripples = {{.centre = target}};
    const auto draw_at = [&](bool is_far) {
        rehearsed.splashes = {{.at = target}};
        draw(rehearsed, {.is_in_shadow = true, .is_far = is_far});
        rehearsed.splashes.clear();
        draw(rehearsed, {.is_in_shadow = false, .is_far = is_far});
    };
    for (const Look& look : looks_for(scene.look)) {
        rehearsed.look = look;
        draw_at(false);
        if (look.air.whole_at > 0) {
            draw_at(true);
        }
    }
}

} // namespace benday
