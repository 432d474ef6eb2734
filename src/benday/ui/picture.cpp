#include "benday/ui/picture.hpp"

#include "benday/core/files.hpp"

namespace benday {
namespace {

Colour premultiplied(Colour colour) {
    const auto scaled = [&](std::uint8_t part) {
        return static_cast<std::uint8_t>((part * colour.alpha + 127) / 255);
    };
    return {scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha};
}

} // namespace

ImageRef load_picture(const std::filesystem::path& file) {
    Image image = decode_image(read_bytes(file, 100 * megabyte), file.string());
    for (Colour& pixel : image.pixels) {
        pixel = premultiplied(pixel);
    }
    return std::make_shared<const Image>(std::move(image));
}

} // namespace benday
