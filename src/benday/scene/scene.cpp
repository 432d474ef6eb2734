#include "benday/scene/scene.hpp"

#include "benday/assets/model.hpp"

namespace benday {

void Scene::add(std::span<const ModelPart> parts, const Thing& style) {
    const bool takes_skin = style.surface != Surface::water && style.surface != Surface::glass &&
                            style.surface != Surface::backdrop;
    for (const ModelPart& part : parts) {
        Thing& thing = things.emplace_back(style);
        thing.mesh = takes_skin ? part.mesh : posed_mesh(part);
        thing.skin = takes_skin ? part.skin : nullptr;
        thing.optics = part.optics;
        thing.transform = style.transform * part.transform;
        thing.texture = part.texture;
        thing.occlusion = part.occlusion;
    }
}

void Scene::clear() {
    viewports.clear();
    things.clear();
    blobs.clear();
    sprites.clear();
    insets.clear();
    ripples.clear();
    splashes.clear();
    lawns.clear();
    cards.clear();
    probe.reset();
    trodden = {};
    room = {};
    screen_passes.clear();
    lights.clear();
}

Rect Scene::whole() const {
    return {.size = size};
}

} // namespace benday
