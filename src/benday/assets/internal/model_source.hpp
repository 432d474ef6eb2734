#pragma once

#include "benday/assets/internal/gltf.hpp"

#include <filesystem>
#include <optional>

namespace benday {

/// Metres from the origin past which floats are too coarse to draw with.
constexpr double survey_metres = 50'000;

/// A model's file as glTF, and what was met in reading it.
struct ModelSource {
    /// Only once, however often it is called.
    void note(const std::string& sentence);

    /// A file that the model names. It is looked for as written and by its bare name, in the
    /// model's folder, in any `folders` and in their `textures`, in any letter case.
    std::optional<std::filesystem::path>
    find(std::string name, std::span<const std::filesystem::path> folders = {}) const;

    /// Adds it to `files`. Throws `Error` if it cannot be read or is too large.
    std::string read(const std::filesystem::path& file);

    Gltf gltf;
    std::vector<std::filesystem::path> files; ///< The model's own comes first.
    std::vector<std::string> notes;
};

/// Throws an `Error` that names the file.
ModelSource read_model_source(const std::filesystem::path& file);

// These fill in a source that has only its own file's name. Their errors do not name that file.
void import_gltf(ModelSource& source, std::string_view bytes);
void import_fbx(ModelSource& source, std::string bytes);
void import_obj(ModelSource& source, std::string bytes);

/// Throws `Error` if the bytes are UTF-16 text, which no model format allows.
void refuse_utf16(std::string_view bytes, std::string_view subject);

[[noreturn]] void refuse_triangles();

} // namespace benday
