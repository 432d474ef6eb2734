#pragma once

#include "benday/render/device/shader_source.hpp"

#include <string_view>

namespace benday {

struct Gpu;

/// Which of the built-in deformers move a thing's vertices. All but `pliant` share one shader.
struct Deformers {
    static Deformers of(const Scene& scene, const Thing& thing);

    bool belly = false;
    bool bend = false;
    bool smear = false;
    bool smush = false;
    bool pliant = false;
};

/// What the vertex shaders do to a thing's mesh, in every pass.
struct DeformKey {
    static DeformKey of(const Scene& scene, const Thing& thing);

    /// Whether every vertex stays where the mesh has it.
    bool is_rigid() const;

    /// Adds its keywords and its vertex hook.
    void add_to(ShaderVariant& variant) const;

    /// Binds the thing table, and the inputs that a packet's things share with `first`.
    void bind(Gpu& gpu, const Scene& scene, const Thing& first) const;

    auto operator<=>(const DeformKey&) const = default;

    bool is_flexible = false; ///< It has a belly, a bend, a smear or a smush.
    bool is_pliant = false;
    std::size_t influence_sets = 0; ///< Above 0 for a thing with a skin.
    std::string_view vertex_file;   ///< Of `Thing::vertex_shader`.
};

/// For shaders built on trodden.glsl.
bool is_trodden(const Scene& scene);
void bind_trodden(Gpu& gpu, const Trodden& trodden);

/// A thing's bounding box in world space, with room for its deformations.
Bounds bounds_in_world(const Thing& thing);

} // namespace benday
