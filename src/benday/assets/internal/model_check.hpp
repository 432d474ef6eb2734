#pragma once

#include <filesystem>

namespace benday {

bool is_gltf(const std::filesystem::path& file);

/// Throws an `Error` for what the importer would misread, be slow over or explain badly: another
/// kind of file, one that is cut short or too large, and glTF extensions that it does not know.
void check_model_file(const std::filesystem::path& file);

[[noreturn]] void refuse_triangles(const std::filesystem::path& file);

} // namespace benday
