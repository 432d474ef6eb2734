#pragma once

#include "benday/render/device/handle.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace benday {

/// How often a buffer is filled.
enum class Usage { once, every_draw };

/// Bytes in the driver: vertices, indices or a uniform block. Changing one disturbs no binding.
class Buffer {
public:
    /// Replaces all that it holds. Draws that are under way keep the old bytes.
    void fill(std::span<const std::byte> bytes, Usage usage);

    /// The bytes must fit in its size.
    void write(std::size_t offset, std::span<const std::byte> bytes);

    /// Keeps what it holds.
    void grow(std::size_t size);

    const Handle& handle() const {
        return handle_;
    }

private:
    Handle handle_{HandleKind::buffer};
    std::size_t size_ = 0;
};

template <typename Item>
std::span<const std::byte> bytes_in(const std::vector<Item>& items) {
    return std::as_bytes(std::span(items));
}

} // namespace benday
