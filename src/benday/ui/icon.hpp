#pragma once

#include "benday/assets/image.hpp"

#include <filesystem>

namespace benday {

/// Rasterises NAME.svg as a square image, about `pixels` wide, with premultiplied alpha. Throws
/// `Error` if the file is missing or damaged.
ImageRef paint_icon(const std::filesystem::path& folder, std::string_view name, int pixels);

} // namespace benday
