#pragma once

#include "benday/render/internal/gpu.hpp"

namespace benday {

/// What the vertex shaders do to a thing's mesh, in every pass.
struct Shaping {
    static Shaping of(const Scene& scene, const Thing& thing);

    void add_keywords(ShaderVariant& variant) const;
    bool is_limber() const;
    void set(Gpu& gpu, Program& program, const Scene& scene, const Thing& thing) const;

    auto operator<=>(const Shaping&) const = default;

    bool belly = false;
    bool bent = false;
    bool smeared = false;
    bool smushed = false;
    bool pliant = false;
    std::size_t influence_sets = 0; ///< Above 0 for a thing with a skin.
};

/// For shaders built on trodden.glsl.
bool is_trodden(const Scene& scene);
void set_trodden(Gpu& gpu, Program& program, const Trodden& trodden);

/// A box that holds a thing where it stands, however it is shaped.
Bounds bounds_in_world(const Thing& thing);

} // namespace benday
