#include "benday/assets/internal/model_occlusion.hpp"

#include "benday/assets/internal/gltf.hpp"
#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/assets/internal/gltf_extensions.hpp"
#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/assert.hpp"

#include <algorithm>
#include <set>

namespace benday {
namespace {

constexpr const char* occlusion_image_name = "baked occlusion";

/// One primitive of one copy of a mesh, and the UV of each of its corners.
struct UnwrappedPiece {
    const ModelPiece* piece = nullptr;
    std::span<const vec2> uvs;
};

/// Visits the primitive's own material, and those of its variants. It may change them.
void for_each_material(tinygltf::Primitive& primitive, const std::function<void(int&)>& visit) {
    using Object = tinygltf::Value::Object;
    visit(primitive.material);
    const auto variants = primitive.extensions.find("KHR_materials_variants");
    if (variants == primitive.extensions.end() || !member(variants->second, "mappings").IsArray()) {
        return;
    }
    for (tinygltf::Value& mapping :
         variants->second.Get<Object>()["mappings"].Get<tinygltf::Value::Array>()) {
        int material = index_or(member(mapping, "material"));
        visit(material);
        mapping.Get<Object>()["material"] = tinygltf::Value(material);
    }
}

/// Changes a copy of the model's glTF. Each node's copy of a mesh needs UVs of its own, so shared
/// meshes and instances are parted.
class OcclusionWriter {
public:
    explicit OcclusionWriter(const Model::Contents& contents)
        : contents_(contents), source_(contents.source.gltf), gltf_(source_),
          users_(source_.meshes.size()) {
        free_second_uv_set(gltf_);
        for (const ModelNode& node : contents.nodes) {
            if (node.mesh >= 0) {
                users_[node.mesh] += node.instances.size();
            }
        }
    }

    void add_copy(int node, std::size_t instance, std::span<const UnwrappedPiece> pieces) {
        const int original = source_.nodes[node].mesh;
        tinygltf::Mesh mesh = gltf_.meshes[original];
        int index = original;
        // The last user takes the original's place.
        if (--users_[original] > 0) {
            index = add_item(gltf_.meshes, tinygltf::Mesh{});
        }
        for (const UnwrappedPiece& each : pieces) {
            split_along_seams(mesh.primitives[each.piece->primitive], each);
            unwrapped_.emplace(index, each.piece->primitive);
        }
        gltf_.meshes[index] = std::move(mesh);
        const bool is_instance = source_.nodes[node].extensions.contains(instancing_extension);
        const int holder = is_instance ? add_instance_node(node, instance) : node;
        gltf_.nodes[holder].mesh = index;
    }

    OccludedModel finish(const Image& map) {
        add_to_materials(add_map(map));
        const auto has_instances = [](const tinygltf::Node& node) {
            return node.extensions.contains(instancing_extension);
        };
        if (std::ranges::none_of(gltf_.nodes, has_instances)) {
            forget_extension(gltf_, instancing_extension);
        }
        for (const std::string& name : gltf_.extensionsUsed) {
            if (!is_known_extension(name)) {
                notes_.insert(
                    fmt::format("{} is copied as it is, and may no longer fit the meshes", name));
            }
        }
        return {write_glb(std::move(gltf_)), {notes_.begin(), notes_.end()}};
    }

private:
    /// A vertex that lies in several charts gets a copy for each.
    void split_along_seams(tinygltf::Primitive& primitive, const UnwrappedPiece& unwrapped) {
        const Indices& corners = unwrapped.piece->part.mesh->indices;
        std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> copies;
        Indices origins;
        Indices indices;
        std::vector<vec2> uvs;
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const std::uint32_t origin = unwrapped.piece->origins[corners[corner]];
            const vec2 uv = unwrapped.uvs[corner];
            const auto [copy, is_new] = copies.try_emplace({origin, uv.x, uv.y}, origins.size());
            if (is_new) {
                origins.push_back(origin);
                uvs.push_back(uv);
            }
            indices.push_back(copy->second);
        }
        primitive.attributes.erase("TEXCOORD_1");
        select_vertices(primitive.attributes, origins);
        for (std::map<std::string, int>& target : primitive.targets) {
            select_vertices(target, origins);
        }
        primitive.attributes["TEXCOORD_1"] = add_accessor(gltf_, as_bytes(uvs), TINYGLTF_TYPE_VEC2);
        if (!primitive.attributes.contains("TEXCOORD_0")) {
            // glTF allows no gap among the sets.
            primitive.attributes["TEXCOORD_0"] =
                add_accessor(gltf_, as_bytes(std::vector<vec2>(uvs.size())), TINYGLTF_TYPE_VEC2);
        }
        primitive.indices = add_indices(gltf_, indices);
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
    }

    /// Each attribute keeps the type that it is stored in.
    void select_vertices(std::map<std::string, int>& attributes, const Indices& origins) {
        const std::size_t needed = std::size_t{std::ranges::max(origins)} + 1;
        for (auto& [name, index] : attributes) {
            const Accessor values(source_, index, needed);
            const tinygltf::Accessor& like = source_.accessors[index];
            std::string bytes;
            for (const std::uint32_t origin : origins) {
                bytes += values.bytes(origin);
            }
            index = add_accessor(gltf_, bytes, like.type, like.componentType);
            gltf_.accessors[index].normalized = like.normalized;
        }
    }

    int add_instance_node(int parent, std::size_t instance) {
        const tinygltf::Node& original = source_.nodes[parent];
        tinygltf::Node node;
        node.skin = original.skin;
        node.weights = original.weights;
        place_node(node, NodePose::from_matrix(contents_.nodes[parent].instances[instance]));
        const int added = add_item(gltf_.nodes, std::move(node));
        tinygltf::Node& group = gltf_.nodes[parent];
        group.children.push_back(added);
        group.extensions.erase(instancing_extension);
        group.mesh = -1;
        group.skin = -1;
        group.weights.clear();
        hand_weights_down(parent, added);
        notes_.insert("its GPU instances become nodes, since each has its own shade");
        return added;
    }

    void hand_weights_down(int parent, int child) {
        const auto is_parents = [&](const tinygltf::AnimationChannel& channel) {
            return channel.target_node == parent && channel.target_path == "weights";
        };
        for (std::size_t clip = 0; clip < source_.animations.size(); ++clip) {
            const auto& before = source_.animations[clip].channels;
            if (const auto found = std::ranges::find_if(before, is_parents);
                found != before.end()) {
                std::vector<tinygltf::AnimationChannel>& channels = gltf_.animations[clip].channels;
                std::erase_if(channels, is_parents);
                channels.emplace_back(*found).target_node = child;
            }
        }
    }

    /// Returns its texture. That of an earlier bake is used again.
    int add_map(const Image& map) {
        const std::string bytes = encode_png(map);
        for (int index = 0; index < std::ssize(gltf_.textures); ++index) {
            const int image = gltf_.textures[index].source;
            if (image >= 0 && item(gltf_.images, image, "image").name == occlusion_image_name) {
                gltf_.images[image].image.assign(bytes.begin(), bytes.end());
                return index;
            }
        }
        // Smaller mipmaps would mix one chart with the next.
        return add_texture(gltf_, add_image(gltf_, bytes, occlusion_image_name),
                           {.wrap = {Wrap::clamp, Wrap::clamp}, .minify = Minify::linear});
    }

    void for_each_primitives_material(bool is_unwrapped, const std::function<void(int&)>& visit) {
        for (int mesh = 0; mesh < std::ssize(gltf_.meshes); ++mesh) {
            std::vector<tinygltf::Primitive>& primitives = gltf_.meshes[mesh].primitives;
            for (int index = 0; index < std::ssize(primitives); ++index) {
                if (unwrapped_.contains({mesh, index}) == is_unwrapped) {
                    for_each_material(primitives[index], visit);
                }
            }
        }
    }

    /// A material that a primitive with no UVs for the map also uses is copied.
    void add_to_materials(int texture) {
        std::set<int> to_copy{-1};
        for_each_primitives_material(false, [&](const int& material) { to_copy.insert(material); });
        std::map<int, int> occluded;
        for_each_primitives_material(true, [&](int& material) {
            if (!occluded.contains(material)) {
                tinygltf::Material changed = material < 0
                                                 ? tinygltf::Material{}
                                                 : item(gltf_.materials, material, "material");
                if (changed.occlusionTexture.index >= 0 &&
                    changed.occlusionTexture.index != texture) {
                    notes_.insert("its own occlusion map is replaced");
                }
                changed.occlusionTexture = {};
                changed.occlusionTexture.index = texture;
                changed.occlusionTexture.texCoord = 1;
                occluded[material] =
                    to_copy.contains(material) ? add_item(gltf_.materials, {}) : material;
                gltf_.materials[occluded[material]] = std::move(changed);
            }
            material = occluded[material];
        });
    }

    const Model::Contents& contents_;
    const Gltf& source_;
    Gltf gltf_;
    std::vector<std::size_t> users_;          ///< For each mesh, the copies that still show it.
    std::set<std::pair<int, int>> unwrapped_; ///< Meshes and their primitives.
    std::set<std::string> notes_;
};

} // namespace

OccludedModel add_occlusion(const Model& model, const ModelPose& pose, std::span<const vec2> uvs,
                            const Image& map) {
    std::map<std::pair<int, std::size_t>, std::vector<UnwrappedPiece>> copies;
    for_each_part(model.contents(), pose, [&](const ModelPart& part, PartPlace place) {
        BENDAY_ASSERT(uvs.size() >= part.mesh->indices.size());
        copies[{place.node, place.instance}].push_back(
            {place.piece, uvs.first(part.mesh->indices.size())});
        uvs = uvs.subspan(part.mesh->indices.size());
    });
    OcclusionWriter writer(model.contents());
    for (const auto& [copy, pieces] : copies) {
        writer.add_copy(copy.first, copy.second, pieces);
    }
    return writer.finish(map);
}

} // namespace benday
