#include "benday/ui/icon.hpp"

#include "benday/ui/internal/painter.hpp"

namespace benday {

ImageRef paint_icon(const std::filesystem::path& folder, std::string_view name, int pixels) {
    // On so dense a screen, a print has exactly the screen's pixels.
    constexpr float pixels_per_unit = 4;
    Painter painter(folder);
    painter.set_pixels_per_unit(pixels_per_unit);
    return painter.icon(name, static_cast<float>(pixels) / pixels_per_unit, ink_colour).image;
}

} // namespace benday
