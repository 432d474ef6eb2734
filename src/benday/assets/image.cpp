#include "benday/assets/image.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <webp/decode.h>

#include <cmath>
#include <cstring>

namespace benday {
namespace {

constexpr int channels = 4;

float wrapped(float share, Wrap wrap) {
    switch (wrap) {
    case Wrap::repeat:
        return glm::fract(share);
    case Wrap::mirror:
        return 1 - std::abs(2 * glm::fract(share / 2) - 1);
    case Wrap::clamp:
        break;
    }
    return glm::clamp(share, 0.0f, 1.0f);
}

} // namespace

Colour Texture::at(vec2 place) const {
    const vec2 share{wrapped(place.x, wrap[0]), wrapped(place.y, wrap[1])};
    const ivec2 texel = glm::clamp(ivec2{share * vec2{image->size}}, ivec2{0}, image->size - 1);
    return image->at(texel.x, texel.y);
}

std::string encode_png(const Image& image) {
    BENDAY_ASSERT(image.pixels.size() >= static_cast<std::size_t>(image.size.x) * image.size.y);
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, image.size.x, image.size.y, channels,
                           image.pixels.data(), image.size.x * channels);
    return bytes;
}

Image decode_image(std::string_view bytes, std::string_view file) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Image image;
    const bool is_webp = WebPGetInfo(data, bytes.size(), &image.size.x, &image.size.y) != 0;
    if (!is_webp) {
        stbi_info_from_memory(data, length, &image.size.x, &image.size.y, nullptr);
    }
    if (image.size.x > widest_image || image.size.y > widest_image) {
        throw Error(file, fmt::format("the picture is {0}x{1}, and the limit is {2}x{2}",
                                      image.size.x, image.size.y, widest_image));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        is_webp
            ? WebPDecodeRGBA(data, bytes.size(), nullptr, nullptr)
            : stbi_load_from_memory(data, length, &image.size.x, &image.size.y, nullptr, channels),
        is_webp ? WebPFree : stbi_image_free);
    if (!pixels) {
        throw Error(file, "the picture is damaged, or is no PNG, JPEG, WebP, TGA or BMP");
    }
    image.pixels.resize(static_cast<std::size_t>(image.size.x) * image.size.y);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(),
                image.pixels.size() * channels);
    return image;
}

} // namespace benday
