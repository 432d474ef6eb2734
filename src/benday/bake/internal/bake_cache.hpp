#pragma once

#include "benday/bake/bake.hpp"

#include <filesystem>

namespace benday {

// The bake cache. It keeps an order's maps in one zstd file, named by a hash of the order.

std::string file_name_for(const BakeOrder& order);

/// None if the file is missing, cut, changed or of other sizes.
std::vector<Image> read_maps(const std::filesystem::path& file, const BakeOrder& order);

/// If the folder is full or locked, it leaves the maps to be baked again next time.
void keep_maps(const std::filesystem::path& file, std::span<const Image> maps);

} // namespace benday
