#include "benday/bake/internal/bake_cache.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/hash.hpp"

#include <zstd.h>

#include <cstring>

namespace benday {
namespace {

/// Goes up whenever the same order would bake differently.
constexpr int cache_version = 2;

template <typename Item>
std::string_view bytes_of(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

void add_mesh(Hasher& hasher, const Mesh& mesh) {
    hasher.add(hash_text(bytes_of(mesh.vertices)), hash_text(bytes_of(mesh.indices)),
               hash_text(bytes_of(mesh.uvs)));
}

} // namespace

std::string file_name_for(const BakeOrder& order) {
    Hasher hasher;
    hasher.add(cache_version, order.rays, order.occlusion_reach, order.pieces.size());
    for (const vec3 setting : {order.toward_sun, order.sun, order.sky}) {
        hasher.add(setting.x, setting.y, setting.z);
    }
    for (const BakeOrder::Lamp& lamp : order.lamps) {
        hasher.add(lamp.at.x, lamp.at.y, lamp.at.z, lamp.light.x, lamp.light.y, lamp.light.z,
                   lamp.reach);
    }
    for (const BakeOrder::Piece& piece : order.pieces) {
        hasher.add(piece.kind, piece.atlas.size.x, piece.atlas.size.y);
        add_mesh(hasher, *piece.atlas.mesh);
    }
    for (const MeshRef& mesh : order.bystanders) {
        add_mesh(hasher, *mesh);
    }
    return hash_digits(hasher.result()) + ".zst";
}

std::vector<Image> read_maps(const std::filesystem::path& file, const BakeOrder& order) {
    std::vector<Image> maps;
    std::size_t expected = 0;
    for (const BakeOrder::Piece& piece : order.pieces) {
        Image& map = maps.emplace_back(Image{.size = piece.atlas.size});
        map.pixels.resize(static_cast<std::size_t>(map.size.x) * map.size.y);
        expected += bytes_of(map.pixels).size();
    }
    std::string packed;
    try {
        packed = read_bytes(file, ZSTD_compressBound(expected));
    } catch (const Error&) {
        return {};
    }
    std::string plain(expected, '\0');
    if (ZSTD_decompress(plain.data(), expected, packed.data(), packed.size()) != expected) {
        return {};
    }
    std::size_t offset = 0;
    for (Image& map : maps) {
        const std::size_t length = bytes_of(map.pixels).size();
        std::memcpy(map.pixels.data(), &plain[offset], length);
        offset += length;
    }
    return maps;
}

void keep_maps(const std::filesystem::path& file, std::span<const Image> maps) {
    std::string plain;
    for (const Image& map : maps) {
        plain += bytes_of(map.pixels);
    }
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t length =
        ZSTD_compress2(packer.get(), packed.data(), packed.size(), plain.data(), plain.size());
    if (ZSTD_isError(length) != 0) {
        return;
    }
    packed.resize(length);
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    try {
        write_file(file, packed);
    } catch (const Error&) {
        return;
    }
}

} // namespace benday
