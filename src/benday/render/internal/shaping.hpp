#pragma once

#include "benday/render/internal/gpu.hpp"

#include <functional>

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
};

/// For shaders built on trodden.glsl.
bool is_trodden(const Scene& scene);
void set_trodden(Gpu& gpu, Program& program, const Trodden& trodden);

/// A box that holds a thing where it stands, however it is shaped.
Bounds bounds_in_world(const Thing& thing);

/// The hull program for each shaping. It changes between them only when it must.
class HullPrograms {
public:
    /// Sets what is the same for every thing.
    using Preparation = std::function<void(Program&)>;

    HullPrograms(Gpu& gpu, const Scene& scene, std::vector<std::string> keywords = {},
                 Preparation prepare = {});

    /// The program that draws this thing, in use.
    Program& use_for(const Thing& thing);

private:
    Gpu& gpu_;
    const Scene& scene_;
    std::vector<std::string> keywords_;
    Preparation prepare_;
    Program* in_use_ = nullptr;
    Shaping shaping_;
};

} // namespace benday
