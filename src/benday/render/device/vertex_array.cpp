#include "benday/render/device/vertex_array.hpp"

#include "benday/render/device/device.hpp"

#include <epoxy/gl.h>

#include <bit>

namespace benday {

VertexArray::VertexArray(Device& device, const std::vector<VertexStream>& streams,
                         const Buffer* indices) {
    constexpr std::array<GLenum, 3> types{GL_FLOAT, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT};
    device.state().bind_vertex_array(handle_);
    for (const VertexStream& stream : streams) {
        glBindBuffer(GL_ARRAY_BUFFER, stream.buffer->handle().name());
        for (const Attribute& attribute : stream.attributes) {
            glEnableVertexAttribArray(attribute.location);
            glVertexAttribPointer(attribute.location, attribute.count,
                                  types.at(static_cast<std::size_t>(attribute.component)),
                                  attribute.component == Component::bytes ? GL_TRUE : GL_FALSE,
                                  static_cast<GLsizei>(stream.stride),
                                  std::bit_cast<const void*>(attribute.offset));
            glVertexAttribDivisor(attribute.location, stream.is_per_instance ? 1 : 0);
        }
    }
    if (indices) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices->handle().name());
    }
}

} // namespace benday
