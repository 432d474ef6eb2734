#include "benday/assets/internal/model_check.hpp"

#include "benday/assets/internal/node_limits.hpp"
#include "benday/assets/model.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <cstring>

namespace benday {
namespace {

std::string ending_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

Error too_old() {
    return Error("it is glTF 1, and only glTF 2 is read");
}

/// A GLB file starts with its mark, version and length, and then its JSON's length and mark.
std::string_view json_in_glb(std::string_view bytes) {
    std::array<std::uint32_t, 5> header{};
    if (bytes.size() < sizeof header || !bytes.starts_with("glTF")) {
        throw Error("it is cut short, or is no binary glTF file");
    }
    std::memcpy(header.data(), bytes.data(), sizeof header);
    if (header[1] == 1) {
        throw too_old();
    }
    if (header[2] > bytes.size()) {
        throw Error(
            fmt::format("it is cut short: {} of its {} bytes are there", bytes.size(), header[2]));
    }
    return bytes.substr(sizeof header, header[3]);
}

/// Those for materials and lights only add what the look does not show.
bool is_supported(const std::string& extension) {
    return extension == "KHR_texture_transform" || extension == "KHR_draco_mesh_compression" ||
           extension == "KHR_lights_punctual" || extension.starts_with("KHR_materials_");
}

/// Returns the most elements that any accessor has.
int check_gltf(std::string_view json) {
    constexpr int countless = std::numeric_limits<int>::max();
    const Report document = Report::parse(json);
    const Entry gltf(document);
    const Report* accessors = document.find("accessors");
    if (accessors != nullptr && std::holds_alternative<Report::Fields>(accessors->value())) {
        throw too_old();
    }
    for (const std::string& extension : gltf["extensionsRequired"].texts()) {
        if (!is_supported(extension)) {
            throw Error(fmt::format(
                "it needs the extension {}, which is not supported. Export it without that",
                excerpt(extension)));
        }
    }
    check_node_tree(gltf_node_tree(gltf["nodes"]));
    for (const Entry& skin : gltf["skins"].items(countless)) {
        // The format allows it, but the importer crashes.
        if (!skin["inverseBindMatrices"].exists()) {
            throw Error("a skin with no inverseBindMatrices is not supported");
        }
    }
    int most = 0;
    for (const Entry& accessor : gltf["accessors"].items(countless)) {
        most = std::max(most, accessor["count"].whole(0, countless, 0));
    }
    return most;
}

/// Each face has three corners or more.
int least_corners_in_obj(std::string_view text) {
    int corners = 0;
    for (std::size_t at = text.find("\nf "); at != std::string_view::npos;
         at = text.find("\nf ", at + 1)) {
        corners += 3;
    }
    return corners;
}

} // namespace

bool is_gltf(const std::filesystem::path& file) {
    return ending_of(file) == ".gltf" || ending_of(file) == ".glb";
}

void check_model_file(const std::filesystem::path& file) {
    const std::string ending = ending_of(file);
    if (!find_name(model_endings, ending)) {
        throw Error(file.string(),
                    fmt::format("a model's name must end in .glb, .gltf, .fbx or .obj, not {}",
                                excerpt(ending)));
    }
    const std::string bytes = read_bytes(file, largest_model_file);
    int elements = ending == ".obj" ? least_corners_in_obj(bytes) : 0;
    try {
        if (is_gltf(file)) {
            elements =
                check_gltf(ending == ".glb" ? json_in_glb(bytes) : without_byte_order_mark(bytes));
        } else if (ending == ".fbx") {
            check_node_tree(fbx_node_tree(bytes));
        }
    } catch (const Error& problem) {
        throw Error(file.string(), problem.what());
    }
    if (elements > 3 * most_model_triangles) {
        refuse_triangles(file);
    }
}

void refuse_triangles(const std::filesystem::path& file) {
    throw Error(file.string(),
                fmt::format("it has more than the limit of {} triangles", most_model_triangles));
}

} // namespace benday
