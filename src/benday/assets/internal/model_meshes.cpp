#include "benday/assets/internal/model_meshes.hpp"

#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/geometry/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <span>

namespace benday {
namespace {

/// Moves the level triangles to the front, from the lowest up. The renderer draws a mesh from its
/// end, so it then skips the pixels of each floor that lie under another. Triangles in one plane
/// keep their order, which decides the one that shows.
void put_floors_first(Mesh& mesh) {
    constexpr float after_all_floors = std::numeric_limits<float>::infinity();
    const auto height_of = [&](std::uint32_t index) {
        return mesh.vertices[index].position.y;
    };

    std::map<float, Indices> by_height;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto triangle = std::span(mesh.indices).subspan(first, 3);
        const float height = height_of(triangle[0]);
        const bool is_level = height_of(triangle[1]) == height && height_of(triangle[2]) == height;
        Indices& group = by_height[is_level ? height : after_all_floors];
        group.insert(group.end(), triangle.begin(), triangle.end());
    }

    mesh.indices.clear();
    for (const auto& [height, group] : by_height) {
        mesh.indices.insert(mesh.indices.end(), group.begin(), group.end());
    }
}

bool is_finite(vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

/// Turns one glTF primitive into a mesh.
class PrimitiveReader {
public:
    PrimitiveReader(ModelSource& source, const tinygltf::Primitive& primitive, ModelPiece& piece)
        : source_(source), primitive_(primitive), piece_(piece),
          positions_(source.gltf, primitive.attributes.at("POSITION")) {}

    Mesh read(const ModelMaterial& material) {
        piece_.is_flat = !primitive_.attributes.contains("NORMAL");
        mesh_.is_two_sided = material.is_two_sided;
        read_triangles();
        read_vertices(material);
        fill_in_normals(mesh_);
        dress(material);
        for (const std::map<std::string, int>& target : primitive_.targets) {
            read_target(target);
        }
        read_influences(source_.gltf, primitive_, piece_, mesh_);
        return std::move(mesh_);
    }

private:
    std::optional<Accessor> attribute(const std::map<std::string, int>& attributes,
                                      const std::string& name) const {
        const auto found = attributes.find(name);
        if (found == attributes.end()) {
            return std::nullopt;
        }
        return Accessor(source_.gltf, found->second, positions_.size());
    }

    /// Three to a triangle, whether the file has a list, a strip or a fan.
    Indices corners_in_file() const {
        Indices listed;
        if (primitive_.indices >= 0) {
            listed = Accessor(source_.gltf, primitive_.indices).indices();
        } else {
            listed.resize(positions_.size());
            std::iota(listed.begin(), listed.end(), 0);
        }
        if (std::ranges::max(listed) >= positions_.size()) {
            throw Error("a face has a vertex that is not there");
        }
        if (primitive_.mode == TINYGLTF_MODE_TRIANGLES) {
            listed.resize(listed.size() / 3 * 3);
            return listed;
        }
        Indices corners;
        for (std::size_t at = 0; at + 2 < listed.size(); ++at) {
            if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
                corners.insert(corners.end(), {listed[at + 1], listed[at + 2], listed[0]});
            } else {
                corners.insert(corners.end(),
                               {listed[at], listed[at + 1 + at % 2], listed[at + 2 - at % 2]});
            }
        }
        return corners;
    }

    /// Only the vertices that are used are kept. Flat faces share none.
    void read_triangles() {
        Indices& origins = piece_.origins;
        origins = corners_in_file();
        mesh_.indices = origins;
        if (piece_.is_flat) {
            std::iota(mesh_.indices.begin(), mesh_.indices.end(), 0);
            return;
        }
        std::ranges::sort(origins);
        origins.erase(std::ranges::unique(origins).begin(), origins.end());
        origins.shrink_to_fit();
        for (std::uint32_t& index : mesh_.indices) {
            index = static_cast<std::uint32_t>(std::ranges::lower_bound(origins, index) -
                                               origins.begin());
        }
    }

    void read_vertices(const ModelMaterial& material) {
        const std::optional<Accessor> normals = attribute(primitive_.attributes, "NORMAL");
        const std::optional<Accessor> colours = attribute(primitive_.attributes, "COLOR_0");
        const Colour plain = from_linear(material.colour);
        for (const std::uint32_t origin : piece_.origins) {
            Vertex vertex{.position = positions_.vector(origin), .colour = plain};
            if (!std::isfinite(glm::length(vertex.position))) {
                throw Error("a vertex has a position that is not a number");
            }
            const vec3 normal = normals ? glm::normalize(vec3{normals->vector(origin)}) : vec3{};
            vertex.normal = is_finite(normal) ? normal : vec3{};
            if (colours) {
                glm::vec4 own = colours->vector(origin, glm::vec4{1});
                own.a = material.has_alpha ? own.a : 1;
                vertex.colour = from_linear(material.colour * own);
            }
            mesh_.vertices.push_back(vertex);
        }
    }

    /// A primitive that lacks the UV set takes one texel all over.
    std::vector<vec2> read_uvs(const TextureUse& use) const {
        const std::optional<Accessor> uvs =
            attribute(primitive_.attributes, fmt::format("TEXCOORD_{}", use.set));
        if (!uvs && use.index >= 0) {
            source_.note("a mesh lacks the UVs for its texture");
        }
        std::vector<vec2> places;
        places.reserve(piece_.origins.size());
        for (const std::uint32_t origin : piece_.origins) {
            const vec3 place{use.transform * vec3{uvs ? vec2{uvs->vector(origin)} : vec2{}, 1}, 0};
            places.emplace_back(is_finite(place) ? place : vec3{});
        }
        return places;
    }

    void dress(const ModelMaterial& material) {
        const auto alpha_of = [](const Vertex& vertex) {
            return vertex.colour.alpha;
        };
        const float least = alpha_of(std::ranges::min(mesh_.vertices, {}, alpha_of)) / 255.0f;
        ModelPart& part = piece_.part;
        part =
            least * material.least_alpha >= material.hole_below ? material.solid : material.clear;
        if (part.texture) {
            mesh_.texture_uvs = read_uvs(material.texture_use);
        }
        if (part.occlusion) {
            mesh_.uvs = read_uvs(material.occlusion_use);
        }
        if (part.optics && part.optics->glow_texture) {
            mesh_.glow_uvs = read_uvs(material.glow_use);
        }
    }

    void read_target(const std::map<std::string, int>& target) {
        const std::optional<Accessor> positions = attribute(target, "POSITION");
        const std::optional<Accessor> normals = attribute(target, "NORMAL");
        if (target.contains("COLOR_0") || target.contains("TEXCOORD_0")) {
            source_.note("its morph targets move vertices, but not their colours or UVs");
        }
        std::vector<MorphShift>& shifts = piece_.targets.emplace_back();
        for (std::uint32_t vertex = 0; vertex < piece_.origins.size(); ++vertex) {
            const std::uint32_t origin = piece_.origins[vertex];
            const MorphShift shift{vertex, positions ? vec3{positions->vector(origin)} : vec3{},
                                   normals ? vec3{normals->vector(origin)} : vec3{}};
            if (!is_finite(shift.position + shift.normal)) {
                throw Error("a morph target has a shift that is not a number");
            }
            if (shift.position != vec3{} || shift.normal != vec3{}) {
                shifts.push_back(shift);
            }
        }
    }

    ModelSource& source_;
    const tinygltf::Primitive& primitive_;
    ModelPiece& piece_;
    Accessor positions_;
    Mesh mesh_;
};

/// Moves far vertices to the origin, where the driver's floats can hold them, and sets the bounds.
/// All the pieces get the same, so that their dots line up.
vec3 centre_pieces(ModelSource& source, std::span<Mesh> meshes) {
    Bounds bounds;
    for (const Mesh& mesh : meshes) {
        for (const Vertex& vertex : mesh.vertices) {
            bounds.take_in(vertex.position);
        }
    }
    const bool is_rigid =
        std::ranges::all_of(meshes, [](const Mesh& mesh) { return mesh.influences.empty(); });
    const vec3 pivot = is_rigid && is_far_out(bounds) ? bounds.centre() : vec3{};
    if (pivot != vec3{}) {
        source.note("its vertices lie so far from the origin that fine detail is lost; export it "
                    "about the origin");
    }
    for (Mesh& mesh : meshes) {
        mesh.bounds = {bounds.low - pivot, bounds.high - pivot};
        for (Vertex& vertex : mesh.vertices) {
            vertex.position -= pivot;
        }
    }
    return pivot;
}

} // namespace

std::size_t count_triangles(const Gltf& gltf, const tinygltf::Primitive& primitive) {
    const auto positions = primitive.attributes.find("POSITION");
    if (positions == primitive.attributes.end()) {
        return 0;
    }
    const int listing = primitive.indices >= 0 ? primitive.indices : positions->second;
    const std::size_t corners = item(gltf.accessors, listing, "accessor").count;
    switch (primitive.mode) {
    case TINYGLTF_MODE_TRIANGLES:
        return corners / 3;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
    case TINYGLTF_MODE_TRIANGLE_FAN:
        return std::max<std::size_t>(corners, 2) - 2;
    default:
        return 0;
    }
}

ModelMesh read_mesh(ModelSource& source, ModelMaterials& materials, const tinygltf::Mesh& mesh) {
    ModelMesh result;
    std::vector<Mesh> meshes;
    for (int index = 0; index < std::ssize(mesh.primitives); ++index) {
        const tinygltf::Primitive& primitive = mesh.primitives[index];
        if (const std::size_t triangles = count_triangles(source.gltf, primitive); triangles > 0) {
            ModelPiece& piece = result.pieces.emplace_back(ModelPiece{.primitive = index});
            meshes.push_back(
                PrimitiveReader(source, primitive, piece).read(materials.at(primitive.material)));
            result.triangles += static_cast<int>(triangles);
        } else if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
            source.note("its points and lines are skipped");
        }
    }
    result.pivot = centre_pieces(source, meshes);

    // What has holes or shows through is outlined along its alpha, and needs no hull.
    std::vector<HullPiece> solids;
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const ModelPiece& piece = result.pieces[index];
        if (!has_alpha(piece.part.texture.get(), piece.part.optics.get())) {
            put_floors_first(meshes[index]);
            solids.push_back({&meshes[index], !piece.joints.empty() || !piece.targets.empty()});
        }
    }
    share_hull(solids);
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        result.pieces[index].part.mesh = std::make_shared<const Mesh>(std::move(meshes[index]));
    }
    return result;
}

} // namespace benday
