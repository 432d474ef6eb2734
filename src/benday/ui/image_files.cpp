#include "benday/core/assert.hpp"
#include "benday/core/files.hpp"
#include "benday/ui/icon.hpp"
#include "benday/ui/internal/painter.hpp"
#include "benday/ui/picture.hpp"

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

ImageRef paint_icon(const std::filesystem::path& folder, std::string_view name, int pixels) {
    BENDAY_ASSERT(pixels > 0);
    // On so dense a screen, a print has exactly the screen's pixels.
    constexpr float pixels_per_unit = 4;
    Painter painter(folder);
    painter.set_pixels_per_unit(pixels_per_unit);
    return painter.icon(name, static_cast<float>(pixels) / pixels_per_unit, ink_colour).image;
}

} // namespace benday
