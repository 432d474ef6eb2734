#pragma once

#include "benday/render/device/draw_state.hpp"
#include "benday/render/device/gpu_texture.hpp"

#include <optional>

namespace benday {

/// Sets OpenGL's state, and skips each call that would change nothing. A new cache assumes nothing.
class StateCache {
public:
    void use_program(const Handle& program);
    void bind_vertex_array(const Handle& array);
    void bind_texture(int unit, const GpuTexture& texture, const Handle& sampler);

    /// For both drawing and reading.
    void bind_framebuffer(const Handle& framebuffer);

    /// Binds two framebuffers for a blit. A null one is the window's.
    void bind_for_blit(const Handle& from, const Handle* to);

    void set_viewport(const PixelRect& area);
    void set_scissor(const std::optional<PixelRect>& area);
    void set_draw_state(const DrawState& state);

    /// A mirroring transform turns the faces' winding round.
    void set_mirrored(bool is_mirrored);

private:
    struct Unit {
        std::uint64_t texture = 0;
        std::uint64_t sampler = 0;
    };

    // Objects go by their handles' serial numbers, with 0 for unknown.
    std::uint64_t program_ = 0;
    std::uint64_t vertex_array_ = 0;
    std::uint64_t framebuffer_ = 0;
    std::array<Unit, scratch_texture_unit> units_{};
    std::optional<PixelRect> viewport_;
    std::optional<std::optional<PixelRect>> scissor_;
    std::optional<DrawState> draw_state_;
    std::optional<bool> is_mirrored_;
};

} // namespace benday
