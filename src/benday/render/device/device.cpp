#include "benday/render/device/device.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"

#include <epoxy/gl.h>
#include <fmt/core.h>

#include <bit>

namespace benday {

Device::Device() : capabilities_(query_capabilities()), no_vertices_(*this, {}) {}

void Device::begin_frame() {
    state_ = {};
    program_ = nullptr;
    counts_ = {};
    unflushed_triangles_ = 0;
}

void Device::apply(const Pipeline& pipeline) {
    program_ = &pipeline.program;
    state_.use_program(pipeline.program.handle());
    pipeline.program.assign_units();
    state_.set_draw_state(pipeline.state);
}

const Program& Device::program() const {
    BENDAY_ASSERT(program_ != nullptr);
    return *program_;
}

void Device::bind(std::string_view sampler, const GpuTexture& texture, const Sampling& sampling) {
    if (const std::optional<int> unit = program().unit_of(sampler)) {
        auto found = samplers_.find(sampling);
        if (found == samplers_.end()) {
            found = samplers_.emplace(sampling, make_sampler(sampling)).first;
        }
        state_.bind_texture(*unit, texture, found->second);
    }
}

void Device::bind(UniformBlock block, const Buffer& buffer) {
    glBindBufferBase(GL_UNIFORM_BUFFER, static_cast<GLuint>(block), buffer.handle().name());
}

void Device::draw_indexed(const VertexArray& array, const DrawRange& range) {
    if (range.count == 0 || range.instances == 0) {
        return;
    }
    state_.bind_vertex_array(array.handle());
    state_.set_mirrored(range.is_mirrored);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                            std::bit_cast<const void*>(range.first * sizeof(GLuint)),
                            static_cast<GLsizei>(range.instances));
    count_draw(range);
}

void Device::draw(const VertexArray& array, const DrawRange& range) {
    if (range.count == 0 || range.instances == 0) {
        return;
    }
    state_.bind_vertex_array(array.handle());
    state_.set_mirrored(range.is_mirrored);
    glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(range.first),
                          static_cast<GLsizei>(range.count), static_cast<GLsizei>(range.instances));
    count_draw(range);
}

void Device::draw_quads(int count) {
    draw(no_vertices_, {.count = 6 * static_cast<std::size_t>(count)});
}

void Device::clear(Colour colour) {
    const glm::vec4 value = to_vector(colour);
    state_.set_draw_state({});
    glClearColor(value.r, value.g, value.b, value.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Device::clear_depth() {
    state_.set_draw_state({});
    glClear(GL_DEPTH_BUFFER_BIT);
}

void Device::clear_depth_and_stencil() {
    state_.set_draw_state({});
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Device::finish() {
    glFinish();
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        throw Error("the graphics driver has run out of memory");
    }
    if (error != GL_NO_ERROR) {
        throw Error(fmt::format("OpenGL refused a call, with error {:#06x}", error));
    }
}

void Device::count_draw(const DrawRange& range) {
    const std::size_t triangles = range.count / 3 * range.instances;
    counts_.triangles += static_cast<int>(triangles);
    counts_.draws += 1;
    unflushed_triangles_ += triangles;
    if (capabilities_.is_software && unflushed_triangles_ >= triangles_per_flush) {
        unflushed_triangles_ = 0;
        glFlush();
    }
}

} // namespace benday
