#pragma once

#include "benday/assets/image.hpp"

#include <filesystem>

namespace benday {

/// Loads a PNG, JPEG, TGA or BMP file for `Canvas::picture`, with premultiplied alpha. Load it
/// once, and keep it. Throws `Error` if the file is missing, damaged, over 100 MB or over
/// `widest_image` on a side.
ImageRef load_picture(const std::filesystem::path& file);

} // namespace benday
