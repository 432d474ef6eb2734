#pragma once

#include "benday/render/internal/drawable.hpp"

namespace benday {

/// A texture with a row of numbers for each thing: its transform, its colours and how it is
/// deformed. Vertex shaders read it by thing.glsl, so things that differ in these share a draw.
class ThingTable {
public:
    /// Throws `Error` if the driver allows no texture so large.
    void fill(const Capabilities& limits, const Scene& scene, std::span<const Drawable> items);

    /// For the applied program.
    void bind(Device& device) const;

private:
    void write_row(const Scene& scene, const Drawable& item);
    void add_deformers(const Scene& scene, const Thing& thing);

    std::vector<glm::vec4> texels_;
    GpuTexture texture_{TexelFormat::floats, {1, 1}};
};

} // namespace benday
