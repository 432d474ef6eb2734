#include "benday/scene/scene.hpp"

namespace benday {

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
}

Rect Scene::whole() const {
    return {.size = size};
}

} // namespace benday
