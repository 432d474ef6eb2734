#include "benday/render/internal/patches.hpp"

#include "benday/geometry/atlas.hpp"

namespace benday {
namespace {

constexpr int patch_texels = 32;
constexpr int fewest_patches = 16;
constexpr float fullest = 0.6f;

/// Filtering reaches a texel beyond the patch.
bool is_clear(const Image& image, ivec2 patch) {
    const ivec2 low = glm::max(patch * patch_texels - 1, 0);
    const ivec2 high = glm::min((patch + 1) * patch_texels + 1, image.size);
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            if (image.pixels[texel_number({x, y}, image.size)].alpha > 0) {
                return false;
            }
        }
    }
    return true;
}

void add_patch(Mesh& mesh, ivec2 patch, ivec2 size) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const ivec2 corner : {ivec2{0, 0}, ivec2{1, 0}, ivec2{0, 1}, ivec2{1, 1}}) {
        const vec2 texel = glm::min((patch + corner) * patch_texels, size);
        mesh.vertices.push_back({.position = {texel / vec2{size}, 0}});
    }
    for (const std::uint32_t corner : {0, 1, 2, 1, 2, 3}) {
        mesh.indices.push_back(first + corner);
    }
}

} // namespace

MeshRef patches_of(const Image& image) {
    const ivec2 patches = (image.size + patch_texels - 1) / patch_texels;
    const int count = patches.x * patches.y;
    if (count < fewest_patches) {
        return nullptr;
    }
    // Neighbours are not merged, since a tilted sprite would crack where their corners differ.
    Mesh mesh;
    int shown = 0;
    for (int index = 0; index < count; ++index) {
        const ivec2 patch{index % patches.x, index / patches.x};
        if (!is_clear(image, patch)) {
            add_patch(mesh, patch, image.size);
            ++shown;
        }
    }
    if (static_cast<float>(shown) > fullest * static_cast<float>(count)) {
        return nullptr;
    }
    return std::make_shared<const Mesh>(std::move(mesh));
}

} // namespace benday
