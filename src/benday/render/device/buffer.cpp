#include "benday/render/device/buffer.hpp"

#include "benday/core/assert.hpp"

#include <epoxy/gl.h>

namespace benday {
namespace {

void copy_buffer(const Handle& from, const Handle& to, std::size_t copied, std::size_t new_size) {
    glBindBuffer(GL_COPY_READ_BUFFER, from.name());
    glBindBuffer(GL_COPY_WRITE_BUFFER, to.name());
    glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(new_size), nullptr, GL_DYNAMIC_DRAW);
    if (copied > 0) {
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                            static_cast<GLsizeiptr>(copied));
    }
}

} // namespace

void Buffer::fill(std::span<const std::byte> bytes, Usage usage) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, handle_.name());
    glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(bytes), bytes.data(),
                 usage == Usage::once ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    size_ = bytes.size();
}

void Buffer::write(std::size_t offset, std::span<const std::byte> bytes) {
    BENDAY_ASSERT(offset + bytes.size() <= size_);
    glBindBuffer(GL_COPY_WRITE_BUFFER, handle_.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes),
                    bytes.data());
}

void Buffer::grow(std::size_t size) {
    BENDAY_ASSERT(size >= size_);
    // Vertex arrays know the buffer by its name, so the bytes go aside and come back.
    const Handle aside(HandleKind::buffer);
    copy_buffer(handle_, aside, size_, size_);
    copy_buffer(aside, handle_, size_, size);
    size_ = size;
}

} // namespace benday
