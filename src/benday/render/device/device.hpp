#pragma once

#include "benday/render/device/capabilities.hpp"
#include "benday/render/device/program.hpp"
#include "benday/render/device/state_cache.hpp"
#include "benday/render/device/vertex_array.hpp"

namespace benday {

/// A program and the fixed state that it draws with.
struct Pipeline {
    Program& program;
    DrawState state;
};

/// Triangles of a vertex array, counted in indices if it has those, and otherwise in vertices.
struct DrawRange {
    std::size_t first = 0;
    std::size_t count = 0;
    std::size_t instances = 1;
    bool is_mirrored = false;
};

/// Applies pipelines, binds their inputs, and draws. This folder holds all of the kit's OpenGL, and
/// keeps to what OpenGL 3.3 and OpenGL ES 3.0 share.
class Device {
public:
    /// A software renderer fills pixels on other threads, but only those of work that was flushed.
    /// There the device flushes after so many triangles.
    static constexpr std::size_t triangles_per_flush = 4000;

    Device();

    const Capabilities& capabilities() const {
        return capabilities_;
    }

    StateCache& state() {
        return state_;
    }

    /// Since `begin_frame`.
    DrawCounts& counts() {
        return counts_;
    }

    /// Zeroes the counts, and forgets the state, which another user of the context may have
    /// changed.
    void begin_frame();

    void apply(const Pipeline& pipeline);

    /// The applied program, for setting its uniforms.
    const Program& program() const;

    /// Gives a sampler of the applied program its texture. A sampler that it lacks is ignored.
    void bind(std::string_view sampler, const GpuTexture& texture, const Sampling& sampling = {});

    /// Gives a uniform block of every program its buffer.
    static void bind(UniformBlock block, const Buffer& buffer);

    void draw_indexed(const VertexArray& array, const DrawRange& range);
    void draw(const VertexArray& array, const DrawRange& range);

    /// For shaders that make their own corners, by quad.glsl.
    void draw_quads(int count);

    /// Clears colour, depth and stencil in the bound area.
    void clear(Colour colour);
    void clear_depth();

    /// They share their bytes, so both are cleared faster than either.
    void clear_depth_and_stencil();

    /// Waits until everything has been drawn. Throws `Error` if OpenGL has refused a call.
    static void finish();

private:
    void count_draw(const DrawRange& range);

    Capabilities capabilities_;
    StateCache state_;
    VertexArray no_vertices_; ///< Core OpenGL draws nothing without an array bound.
    std::map<Sampling, Handle> samplers_;
    const Program* program_ = nullptr;
    DrawCounts counts_;
    std::size_t unflushed_triangles_ = 0;
};

} // namespace benday
