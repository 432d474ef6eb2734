#pragma once

#include "benday/render/internal/gpu.hpp"

#include <string_view>

namespace benday {

/// The deformations that the vertex shaders apply to a thing's mesh, in every pass.
struct DeformKey {
    static DeformKey of(const Scene& scene, const Thing& thing);

    /// Adds its keywords and its vertex hook.
    void add_to(ShaderVariant& variant) const;
    bool is_flexible() const;
    void set(Gpu& gpu, Program& program, const Scene& scene, const Thing& thing) const;

    auto operator<=>(const DeformKey&) const = default;

    bool belly = false;
    bool bent = false;
    bool smeared = false;
    bool smushed = false;
    bool pliant = false;
    std::size_t influence_sets = 0; ///< Above 0 for a thing with a skin.
    std::string_view vertex_file;   ///< Of `Thing::vertex_shader`.
};

/// For shaders built on trodden.glsl.
bool is_trodden(const Scene& scene);
void set_trodden(Gpu& gpu, Program& program, const Trodden& trodden);

/// A thing's bounding box in world space, with room for its deformations.
Bounds bounds_in_world(const Thing& thing);

} // namespace benday
