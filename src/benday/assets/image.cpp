#include "benday/assets/image.hpp"

#include <stb_image_write.h>

namespace benday {

Colour Image::at(int x, int y) const {
    return pixels[static_cast<std::size_t>(y) * size.x + x];
}

Colour to_colour(vec3 channels) {
    const glm::uvec3 bytes = glm::round(glm::clamp(channels, 0.0f, 1.0f) * 255.0f);
    return rgb(bytes.r << 16U | bytes.g << 8U | bytes.b);
}

std::string encode_png(const Image& image) {
    constexpr int channels = 4;
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, channels,
                           image.pixels.data(), image.size.x * channels);
    return bytes;
}

} // namespace benday
