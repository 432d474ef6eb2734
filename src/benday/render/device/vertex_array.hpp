#pragma once

#include "benday/render/device/buffer.hpp"

namespace benday {

class Device;

/// Bytes reach the shader as 0 to 1, and other numbers as they are.
enum class Component { floats, bytes, shorts };

/// One field of a vertex, and the shader input that reads it.
struct Attribute {
    unsigned location = 0;
    int count = 3;
    Component component = Component::floats;
    std::size_t offset = 0;
};

/// A buffer of vertices, or of instances, and the fields of each.
struct VertexStream {
    const Buffer* buffer = nullptr;
    std::size_t stride = 0;
    std::vector<Attribute> attributes;
    bool is_per_instance = false;
};

/// Says where a draw finds its vertices and its indices. The buffers must outlive it.
class VertexArray {
public:
    /// `indices` may be null. It must not have been filled yet, since WebGL settles what a buffer
    /// is for at its first binding.
    VertexArray(Device& device, const std::vector<VertexStream>& streams,
                const Buffer* indices = nullptr);

    const Handle& handle() const {
        return handle_;
    }

private:
    Handle handle_{HandleKind::vertex_array};
};

} // namespace benday
