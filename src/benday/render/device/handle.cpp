#include "benday/render/device/handle.hpp"

#include <epoxy/gl.h>

#include <atomic>
#include <utility>

namespace benday {
namespace {

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

Handle::Handle(HandleKind kind) : kind_(kind), serial_(next_serial()) {
    switch (kind) {
    case HandleKind::buffer:
        glGenBuffers(1, &name_);
        break;
    case HandleKind::vertex_array:
        glGenVertexArrays(1, &name_);
        break;
    case HandleKind::texture:
        glGenTextures(1, &name_);
        break;
    case HandleKind::sampler:
        glGenSamplers(1, &name_);
        break;
    case HandleKind::renderbuffer:
        glGenRenderbuffers(1, &name_);
        break;
    case HandleKind::framebuffer:
        glGenFramebuffers(1, &name_);
        break;
    case HandleKind::program:
        name_ = glCreateProgram();
        break;
    }
}

Handle::Handle(Handle&& other) noexcept
    : kind_(other.kind_), name_(std::exchange(other.name_, 0)), serial_(other.serial_) {}

Handle& Handle::operator=(Handle&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    std::swap(serial_, other.serial_);
    return *this;
}

Handle::~Handle() {
    switch (kind_) {
    case HandleKind::buffer:
        glDeleteBuffers(1, &name_);
        break;
    case HandleKind::vertex_array:
        glDeleteVertexArrays(1, &name_);
        break;
    case HandleKind::texture:
        glDeleteTextures(1, &name_);
        break;
    case HandleKind::sampler:
        glDeleteSamplers(1, &name_);
        break;
    case HandleKind::renderbuffer:
        glDeleteRenderbuffers(1, &name_);
        break;
    case HandleKind::framebuffer:
        glDeleteFramebuffers(1, &name_);
        break;
    case HandleKind::program:
        glDeleteProgram(name_);
        break;
    }
}

} // namespace benday
