#pragma once

#include <cstdint>

namespace benday {

enum class HandleKind {
    buffer,
    vertex_array,
    texture,
    sampler,
    renderbuffer,
    framebuffer,
    program,
};

/// Owns one OpenGL object.
class Handle {
public:
    explicit Handle(HandleKind kind);
    Handle(Handle&& other) noexcept;
    Handle& operator=(Handle&& other) noexcept;
    ~Handle();

    unsigned name() const {
        return name_;
    }

    /// OpenGL gives a deleted object's name out again, but no two handles ever share this number.
    std::uint64_t serial() const {
        return serial_;
    }

private:
    HandleKind kind_;
    unsigned name_ = 0;
    std::uint64_t serial_;
};

} // namespace benday
