#include "benday/render/internal/gpu.hpp"

namespace benday {

std::span<const Drawable> Gpu::begin_frame(const Scene& scene) {
    textures.begin_frame();
    drawables = meshes.gather(scene);
    table.fill(device.capabilities(), scene, drawables);
    return drawables;
}

} // namespace benday
