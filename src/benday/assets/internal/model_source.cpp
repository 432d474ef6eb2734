#include "benday/assets/internal/model_source.hpp"

#include "benday/assets/model.hpp"
#include "benday/core/text.hpp"

#include <glib.h>

#include <algorithm>

namespace benday {
namespace {

namespace fs = std::filesystem;

std::string case_folded(const fs::path& name) {
    if (!is_utf8(name.string())) {
        return lower_case(name.string());
    }
    const std::unique_ptr<char, decltype(&g_free)> folded(g_utf8_casefold(name.c_str(), -1),
                                                          g_free);
    return folded.get();
}

/// The folder's entry of that name, or else the first that differs only in its letters' case.
fs::path entry_in_any_case(const fs::path& folder, const fs::path& name) {
    std::error_code unreadable;
    if (fs::exists(folder / name, unreadable)) {
        return folder / name;
    }
    const std::string wanted = case_folded(name);
    std::vector<fs::path> matches;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
        if (case_folded(entry.path().filename()) == wanted) {
            matches.push_back(entry.path().filename());
        }
    }
    return folder / (matches.empty() ? name : std::ranges::min(matches));
}

std::optional<fs::path> file_in_any_case(fs::path folder, const fs::path& path) {
    for (const fs::path& name : path) {
        folder = entry_in_any_case(folder, name);
    }
    std::error_code unreadable;
    return fs::is_regular_file(folder, unreadable) ? std::optional(folder) : std::nullopt;
}

} // namespace

void ModelSource::note(const std::string& sentence) {
    if (std::ranges::count(notes, sentence) == 0) {
        notes.push_back(sentence);
    }
}

std::optional<fs::path> ModelSource::find(std::string name,
                                          std::span<const fs::path> folders) const {
    // FBX and OBJ often hold a path on the machine that made them.
    std::ranges::replace(name, '\\', '/');
    const fs::path written = trim(name);
    std::vector<fs::path> roots(folders.begin(), folders.end());
    roots.push_back(files.front().parent_path());
    for (const fs::path& place : {written, written.filename(), "textures" / written.filename()}) {
        for (const fs::path& root : roots) {
            if (std::optional<fs::path> found = file_in_any_case(root, place)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

std::string ModelSource::read(const fs::path& file) {
    if (std::ranges::count(files, file) == 0) {
        files.push_back(file);
    }
    return read_bytes(file, largest_model_file);
}

ModelSource read_model_source(const fs::path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (!find_name(model_endings, ending)) {
        throw Error(
            file.string(),
            fmt::format("a model's name must end in .glb, .gltf, .vrm, .fbx or .obj, not {}",
                        excerpt(ending)));
    }
    ModelSource source;
    std::string bytes = source.read(file);
    try {
        refuse_utf16(bytes, "it");
        if (ending == ".fbx") {
            import_fbx(source, std::move(bytes));
        } else if (ending == ".obj") {
            import_obj(source, std::move(bytes));
        } else {
            import_gltf(source, bytes);
        }
    } catch (const Error& problem) {
        throw Error(file.string(), problem.what());
    }
    return source;
}

void refuse_utf16(std::string_view bytes, std::string_view subject) {
    const bool is_marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::string_view start = bytes.substr(0, 4);
    const bool has_wide_letters = std::ranges::count(start, '\0') == 2 && start.size() == 4 &&
                                  start[0] != start[1] && (start[0] == '\0') == (start[2] == '\0');
    if (is_marked || has_wide_letters) {
        throw Error(fmt::format("{} is UTF-16 text; save it as UTF-8", subject));
    }
}

void refuse_triangles() {
    throw Error(fmt::format("it has more than the limit of {} triangles", most_model_triangles));
}

} // namespace benday
