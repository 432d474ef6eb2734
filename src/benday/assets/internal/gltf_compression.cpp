#include "benday/assets/internal/gltf_extensions.hpp"
#include "benday/core/files.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace benday {
namespace {

/// What one compressed buffer view asks for.
struct MeshoptView {
    explicit MeshoptView(const tinygltf::Value& packed)
        : count(std::max(index_or(member(packed, "count")), 0)),
          stride(std::max(index_or(member(packed, "byteStride")), 0)),
          mode(text_of(member(packed, "mode"))), filter(text_of(member(packed, "filter"))) {}

    /// The decoder asserts what the extension demands.
    bool is_valid() const {
        if (mode != "ATTRIBUTES") {
            return (stride == 2 || stride == 4) && (mode == "INDICES" || count % 3 == 0) &&
                   (filter.empty() || filter == "NONE");
        }
        constexpr std::size_t widest = 256;
        return stride > 0 && stride <= widest && stride % 4 == 0 &&
               (filter != "OCTAHEDRAL" || stride <= 8) && (filter != "QUATERNION" || stride == 8);
    }

    bool decode(std::string_view packed, std::string& plain) const {
        auto* decoder = meshopt_decodeVertexBuffer;
        if (mode == "INDICES") {
            decoder = meshopt_decodeIndexSequence;
        } else if (mode != "ATTRIBUTES") {
            decoder = meshopt_decodeIndexBuffer;
        }
        plain.resize(count * stride);
        if (decoder(plain.data(), count, stride,
                    reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
            return false;
        }
        if (filter == "OCTAHEDRAL") {
            meshopt_decodeFilterOct(plain.data(), count, stride);
        } else if (filter == "QUATERNION") {
            meshopt_decodeFilterQuat(plain.data(), count, stride);
        } else if (filter == "EXPONENTIAL") {
            meshopt_decodeFilterExp(plain.data(), count, stride);
        }
        return true;
    }

    std::size_t count;
    std::size_t stride;
    std::string mode;
    std::string filter;
};

void unpack_meshopt(Gltf& gltf, int index) {
    constexpr std::size_t most_unpacked = 1000 * megabyte;
    tinygltf::BufferView& view = gltf.bufferViews[index];
    const tinygltf::Value packed = std::move(view.extensions.extract(meshopt_extension).mapped());
    view.buffer = index_or(member(packed, "buffer"));
    view.byteOffset = index_or(member(packed, "byteOffset"), 0);
    view.byteLength = index_or(member(packed, "byteLength"), 0);

    const MeshoptView wanted(packed);
    std::vector<unsigned char>& unpacked = gltf.buffers.back().data;
    if (unpacked.size() + wanted.count * wanted.stride > most_unpacked) {
        throw Error(fmt::format("it unpacks to over the limit of {} MB", most_unpacked / megabyte));
    }
    std::string plain;
    if (!wanted.is_valid() || !wanted.decode(bytes_in_view(gltf, index), plain)) {
        throw Error(fmt::format("the meshopt data of buffer view {} is damaged", index));
    }
    view.buffer = static_cast<int>(gltf.buffers.size()) - 1;
    view.byteOffset = unpacked.size();
    view.byteLength = plain.size();
    unpacked.insert(unpacked.end(), plain.begin(), plain.end());
}

int component_type_of(draco::DataType type) {
    switch (type) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        throw Error("its Draco data has numbers of a kind that glTF lacks");
    }
}

/// Returns an accessor that is like `declared`, and holds the attribute.
int unpack_attribute(Gltf& gltf, int declared, const draco::PointCloud& points, int id) {
    const tinygltf::Accessor like = item(gltf.accessors, declared, "accessor");
    const draco::PointAttribute* attribute = points.GetAttributeByUniqueId(id);
    if (attribute == nullptr ||
        attribute->num_components() != tinygltf::GetNumComponentsInType(like.type)) {
        throw Error(fmt::format("its Draco data does not hold accessor {}", declared));
    }
    const std::size_t stride = attribute->byte_stride();
    std::string plain(stride * points.num_points(), '\0');
    for (std::uint32_t point = 0; point < points.num_points(); ++point) {
        attribute->GetMappedValue(draco::PointIndex(point), &plain[point * stride]);
    }
    const int added =
        add_accessor(gltf, plain, like.type, component_type_of(attribute->data_type()));
    gltf.accessors[added].normalized =
        like.normalized && attribute->data_type() != draco::DT_FLOAT32;
    return added;
}

void unpack_draco(Gltf& gltf, tinygltf::Primitive& primitive) {
    const tinygltf::Value packed =
        std::move(primitive.extensions.extract(draco_extension).mapped());
    const int view = index_or(member(packed, "bufferView"));
    const std::string_view bytes = bytes_in_view(gltf, view);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodePointCloudFromBuffer(&buffer);
    if (!decoded.ok()) {
        throw Error(fmt::format("the Draco data of buffer view {} is damaged", view));
    }
    const std::unique_ptr<draco::PointCloud> points = std::move(decoded).value();
    for (auto& [name, accessor] : primitive.attributes) {
        if (const int id = index_or(member(member(packed, "attributes"), name)); id >= 0) {
            accessor = unpack_attribute(gltf, accessor, *points, id);
        }
    }
    if (const auto* mesh = dynamic_cast<const draco::Mesh*>(points.get())) {
        std::vector<std::uint32_t> corners;
        for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
            for (const draco::PointIndex& corner : mesh->face(face)) {
                corners.push_back(corner.value());
            }
        }
        primitive.indices = add_indices(gltf, corners);
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
    }
}

} // namespace

void decompress(Gltf& gltf) {
    gltf.buffers.emplace_back();
    for (int view = 0; view < std::ssize(gltf.bufferViews); ++view) {
        if (gltf.bufferViews[view].extensions.contains(meshopt_extension)) {
            unpack_meshopt(gltf, view);
        }
    }
    for (tinygltf::Mesh& mesh : gltf.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.extensions.contains(draco_extension)) {
                unpack_draco(gltf, primitive);
            }
        }
    }
    forget_extension(gltf, meshopt_extension);
    forget_extension(gltf, draco_extension);
}

} // namespace benday
