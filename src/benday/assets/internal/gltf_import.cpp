#include "benday/assets/internal/gltf.hpp"
#include "benday/assets/internal/gltf_extensions.hpp"
#include "benday/assets/internal/model_source.hpp"
#include "benday/assets/internal/node_limits.hpp"
#include "benday/assets/model.hpp"
#include "benday/core/text.hpp"

#include <glib.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace benday {
namespace {

constexpr int countless = std::numeric_limits<int>::max();

struct GltfChunks {
    std::string_view json;
    std::string_view binary;
};

Error gltf_too_old() {
    return Error("it is glTF 1, and only glTF 2 is read");
}

/// A GLB file starts with its mark, version and length. Each chunk starts with its length and mark.
GltfChunks chunks_of_glb(std::string_view bytes) {
    std::array<std::uint32_t, 5> header{};
    if (bytes.size() < sizeof header || !bytes.starts_with("glTF")) {
        throw Error("it is cut short, or is no binary glTF file");
    }
    std::memcpy(header.data(), bytes.data(), sizeof header);
    if (header[1] == 1) {
        throw gltf_too_old();
    }
    if (header[2] > bytes.size()) {
        throw Error(
            fmt::format("it is cut short: {} of its {} bytes are there", bytes.size(), header[2]));
    }
    constexpr std::size_t chunk_header = 8;
    const std::size_t binary_at = sizeof header + header[3] + chunk_header;
    return {bytes.substr(sizeof header, header[3]),
            bytes.substr(std::min(binary_at, bytes.size()))};
}

/// glTF lets a whole number be written as 2.0, which tinygltf would pass over.
void make_whole_numbers(Report& report) {
    Report::Value& value = report.value();
    if (auto* items = std::get_if<Report::List>(&value)) {
        std::ranges::for_each(*items, make_whole_numbers);
    } else if (auto* fields = std::get_if<Report::Fields>(&value)) {
        std::ranges::for_each(*fields, make_whole_numbers, &Report::Field::report);
    } else if (const double* number = std::get_if<double>(&value)) {
        if (*number == std::trunc(*number) && std::abs(*number) < countless) {
            value = static_cast<std::int64_t>(*number);
        }
    }
}

/// tinygltf passes over a value of the wrong kind. These are those that the picture depends on.
void check_kinds(const Entry& gltf) {
    constexpr float endless = std::numeric_limits<float>::max();
    const auto check_numbers = [](const Entry& entry, std::size_t count) {
        if (entry.exists()) {
            entry.numbers(count, -endless, endless);
        }
    };
    for (const Entry& material : gltf["materials"].items(countless)) {
        check_numbers(material["pbrMetallicRoughness"]["baseColorFactor"], 4);
        material["pbrMetallicRoughness"]["baseColorTexture"]["index"].whole(0, countless, 0);
    }
    for (const Entry& node : gltf["nodes"].items(countless)) {
        check_numbers(node["translation"], 3);
        check_numbers(node["rotation"], 4);
        check_numbers(node["scale"], 3);
        check_numbers(node["matrix"], 16);
        node["mesh"].whole(0, countless, 0);
    }
}

/// Refuses, before any data is read, what cannot be drawn or would take too long.
void check_gltf(const Report& document) {
    const Entry gltf(document);
    const Report* accessors = document.find("accessors");
    if (accessors != nullptr && std::holds_alternative<Report::Fields>(accessors->value())) {
        throw gltf_too_old();
    }
    for (const std::string& extension : gltf["extensionsRequired"].texts()) {
        check_required_extension(extension);
    }
    check_node_tree(gltf_node_tree(gltf["nodes"]));
    check_kinds(gltf);
    constexpr std::int64_t most_elements = 200'000'000;
    std::int64_t elements = 0;
    for (const Entry& accessor : gltf["accessors"].items(countless)) {
        const int count = accessor["count"].whole(0, countless, 0);
        if (count > 3 * most_model_triangles) {
            refuse_triangles();
        }
        elements += count;
    }
    if (elements > most_elements) {
        throw Error(fmt::format("its accessors have over the limit of {} elements", most_elements));
    }
}

/// Empty if it names a file that is missing.
std::optional<std::string> bytes_at_uri(ModelSource& source, const std::string& uri) {
    if (uri.starts_with("data:")) {
        gsize length = 0;
        const std::unique_ptr<guchar, decltype(&g_free)> bytes(
            g_base64_decode(uri.c_str() + (uri.find(',') + 1), &length), g_free);
        return std::string(reinterpret_cast<const char*>(bytes.get()), length);
    }
    const std::unique_ptr<char, decltype(&g_free)> name(g_uri_unescape_string(uri.c_str(), nullptr),
                                                        g_free);
    const std::optional<std::filesystem::path> file = source.find(name ? name.get() : uri);
    return file ? std::optional(source.read(*file)) : std::nullopt;
}

std::vector<tinygltf::Buffer> read_buffers(ModelSource& source, const Entry& list,
                                           std::string_view binary_chunk) {
    std::vector<tinygltf::Buffer> buffers;
    for (const Entry& entry : list.items(countless)) {
        const bool is_first = buffers.empty();
        std::vector<unsigned char>& data = buffers.emplace_back().data;
        const std::string uri = entry["uri"].text();
        // A fallback stands in for compressed data, which is read instead.
        if (entry["extensions"][meshopt_extension]["fallback"].flag(false) ||
            (uri.empty() && !is_first)) {
            continue;
        }
        const std::optional<std::string> bytes =
            uri.empty() ? std::string(binary_chunk) : bytes_at_uri(source, uri);
        if (!bytes) {
            throw Error(fmt::format("{} is missing", uri));
        }
        const int length = entry["byteLength"].whole(0, countless, 0);
        if (std::ssize(*bytes) < length) {
            throw Error(fmt::format("{} is cut short: {} of its {} bytes are there",
                                    uri.empty() || uri.starts_with("data:") ? entry.key() : uri,
                                    bytes->size(), length));
        }
        data.assign(bytes->begin(), bytes->begin() + length);
    }
    return buffers;
}

void read_images(ModelSource& source, const Entry& list) {
    for (const Entry& entry : list.items(countless)) {
        const std::string uri = entry["uri"].text();
        const int view = entry["bufferView"].whole(0, countless, -1);
        const std::string bytes = view >= 0 ? std::string(bytes_in_view(source.gltf, view))
                                            : bytes_at_uri(source, uri).value_or("");
        tinygltf::Image& image =
            source.gltf.images[add_image(source.gltf, bytes, entry["name"].text())];
        image.uri = uri.starts_with("data:") ? "" : uri;
        image.mimeType = entry["mimeType"].text();
    }
}

Report::List& list_in(Report& object, std::string_view name) {
    Report::Value& value = object[name].value();
    if (!std::holds_alternative<Report::List>(value)) {
        value = Report::List{};
    }
    return std::get<Report::List>(value);
}

/// A channel may name what it moves by a JSON pointer, and tinygltf drops those in silence.
void resolve_pointers(ModelSource& source, Report& document) {
    for (Report& animation : list_in(document, "animations")) {
        for (Report& channel : list_in(animation, "channels")) {
            const Entry target = Entry(channel)["target"];
            const std::string pointer = target["extensions"][pointer_extension]["pointer"].text();
            const std::vector<std::string_view> steps = split(pointer, "/");
            if (steps.size() == 3 && steps[0] == "nodes" && steps[2] != "matrix") {
                channel["target"] =
                    Report::Fields{{"node", parse_int(steps[1]).value_or(-1)}, {"path", steps[2]}};
            } else if (!pointer.empty()) {
                source.note("its animations of materials, cameras and lights are left out");
            }
        }
    }
}

/// tinygltf refuses indices with no buffer view, which Draco and sparse accessors have. So they are
/// lent one while it reads.
Gltf parse_gltf(Report& document) {
    const int lent = add_item(list_in(document, "bufferViews"),
                              Report(Report::Fields{{"buffer", 0}, {"byteLength", 1}}));
    for (Report& accessor : list_in(document, "accessors")) {
        if (accessor.find("bufferView") == nullptr) {
            accessor["bufferView"] = lent;
        }
    }
    const std::string json = document.json();
    Gltf gltf;
    std::string problem;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&gltf, &problem, &warning, json.data(),
                                                  json.size(), "", tinygltf::NO_REQUIRE)) {
        const std::vector<std::string_view> lines = split(problem, "\n");
        throw Error(fmt::format("it is damaged: {}", lines.empty() ? "" : lines.back()));
    }
    gltf.bufferViews.pop_back();
    for (tinygltf::Accessor& accessor : gltf.accessors) {
        accessor.bufferView = accessor.bufferView == lent ? -1 : accessor.bufferView;
    }
    return gltf;
}

/// Some exporters list a node under several parents. Each parent after the first gets a copy.
void copy_shared_nodes(Gltf& gltf) {
    std::vector<bool> has_parent(gltf.nodes.size());
    for (std::size_t parent = 0; parent < gltf.nodes.size(); ++parent) {
        for (std::size_t slot = 0; slot < gltf.nodes[parent].children.size(); ++slot) {
            const int child = gltf.nodes[parent].children[slot];
            if (has_parent[child]) {
                const int copy = add_item(gltf.nodes, gltf.nodes[child]);
                gltf.nodes[parent].children[slot] = copy;
            }
            has_parent.resize(gltf.nodes.size(), true);
            has_parent[child] = true;
        }
    }
}

} // namespace

void import_gltf(ModelSource& source, std::string_view bytes) {
    const bool is_binary = bytes.starts_with("glTF") ||
                           lower_case(source.files.front().extension().string()) != ".gltf";
    const GltfChunks chunks =
        is_binary ? chunks_of_glb(bytes) : GltfChunks{without_byte_order_mark(bytes)};
    Report document = Report::parse(chunks.json);
    wrap_loose_values(document);
    make_whole_numbers(document);
    check_gltf(document);
    resolve_pointers(source, document);

    // Buffers and images are read here, so that they are found as those of other formats are, and
    // may be WebP or stand in for compressed data.
    Report resources;
    for (const std::string_view name : {"buffers", "images"}) {
        resources[name] = std::exchange(document[name], Report::List{});
    }
    source.gltf = parse_gltf(document);
    source.gltf.buffers = read_buffers(source, Entry(resources)["buffers"], chunks.binary);
    forget_extension(source.gltf, pointer_extension);
    decompress(source.gltf);
    read_images(source, Entry(resources)["images"]);
    copy_shared_nodes(source.gltf);
}

} // namespace benday
