#include "benday/render/device/state_cache.hpp"

#include <epoxy/gl.h>

#include <utility>

namespace benday {
namespace {

/// Stores the wanted value, and says whether that was a change.
template <typename Held, typename Wanted>
bool change(Held& held, const Wanted& wanted) {
    return std::exchange(held, wanted) != Held(wanted);
}

void switch_to(GLenum feature, bool on) {
    if (on) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

void set_depth(Depth depth) {
    switch_to(GL_DEPTH_TEST, depth != Depth::ignore);
    glDepthMask(depth == Depth::test_and_write ? GL_TRUE : GL_FALSE);
    glDepthFunc(depth == Depth::only_hidden ? GL_GREATER : GL_LEQUAL);
}

void set_cull(Cull cull) {
    switch_to(GL_CULL_FACE, cull != Cull::none);
    glCullFace(cull == Cull::front ? GL_FRONT : GL_BACK);
}

void set_blend(Blend blend) {
    const GLboolean writes = blend == Blend::no_colour ? GL_FALSE : GL_TRUE;
    glColorMask(writes, writes, writes, writes);
    switch_to(GL_BLEND, blend == Blend::premultiplied || blend == Blend::multiply);
    if (blend == Blend::multiply) {
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    } else {
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
}

void set_stencil(Stencil stencil, StencilTag tag) {
    constexpr GLuint all_bits = 0xff;
    switch_to(GL_STENCIL_TEST, stencil != Stencil::ignore);
    glStencilFunc(stencil == Stencil::mark ? GL_ALWAYS : GL_NOTEQUAL, static_cast<GLint>(tag),
                  all_bits);
    glStencilOp(GL_KEEP, GL_KEEP, stencil == Stencil::avoid ? GL_KEEP : GL_REPLACE);
}

void set_depth_bias(float slope, float constant) {
    switch_to(GL_POLYGON_OFFSET_FILL, slope != 0 || constant != 0);
    glPolygonOffset(slope, constant);
}

} // namespace

void StateCache::use_program(const Handle& program) {
    if (change(program_, program.serial())) {
        glUseProgram(program.name());
    }
}

void StateCache::bind_vertex_array(const Handle& array) {
    if (change(vertex_array_, array.serial())) {
        glBindVertexArray(array.name());
    }
}

void StateCache::bind_texture(int unit, const GpuTexture& texture, const Handle& sampler) {
    Unit& bound = units_.at(unit);
    if (change(bound.texture, texture.handle().serial())) {
        texture.bind(unit);
    }
    if (change(bound.sampler, sampler.serial())) {
        glBindSampler(unit, sampler.name());
    }
}

void StateCache::bind_framebuffer(const Handle& framebuffer) {
    if (change(framebuffer_, framebuffer.serial())) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    }
}

void StateCache::bind_for_blit(const Handle& from, const Handle* to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to ? to->name() : 0);
    framebuffer_ = 0;
}

void StateCache::set_viewport(const PixelRect& area) {
    if (change(viewport_, area)) {
        glViewport(area.corner.x, area.corner.y, area.size.x, area.size.y);
    }
}

void StateCache::set_scissor(const std::optional<PixelRect>& area) {
    if (change(scissor_, area)) {
        switch_to(GL_SCISSOR_TEST, area.has_value());
        if (area) {
            glScissor(area->corner.x, area->corner.y, area->size.x, area->size.y);
        }
    }
}

void StateCache::set_draw_state(const DrawState& state) {
    const std::optional<DrawState> old = std::exchange(draw_state_, state);
    if (!old || old->depth != state.depth) {
        set_depth(state.depth);
    }
    if (!old || old->cull != state.cull) {
        set_cull(state.cull);
    }
    if (!old || old->blend != state.blend) {
        set_blend(state.blend);
    }
    if (!old || old->stencil != state.stencil || old->tag != state.tag) {
        set_stencil(state.stencil, state.tag);
    }
    if (!old || old->slope_bias != state.slope_bias || old->constant_bias != state.constant_bias) {
        set_depth_bias(state.slope_bias, state.constant_bias);
    }
}

void StateCache::set_mirrored(bool is_mirrored) {
    if (change(is_mirrored_, is_mirrored)) {
        glFrontFace(is_mirrored ? GL_CW : GL_CCW);
    }
}

} // namespace benday
