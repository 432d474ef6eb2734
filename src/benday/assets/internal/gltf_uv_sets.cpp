#include "benday/assets/internal/gltf.hpp"

#include <functional>

namespace benday {
namespace {

/// It may change the set's number.
using UvSetVisitor = std::function<void(int&)>;

void visit_uv_sets(tinygltf::Value::Object& members, const UvSetVisitor& visit) {
    for (auto& [name, value] : members) {
        if (name == "texCoord") {
            int set = index_or(value, 0);
            visit(set);
            value = tinygltf::Value(set);
        } else if (value.IsObject()) {
            visit_uv_sets(value.Get<tinygltf::Value::Object>(), visit);
        }
    }
}

template <typename Info>
void visit_uv_sets_of_texture(Info& info, const UvSetVisitor& visit) {
    visit(info.texCoord);
    visit_uv_sets(info.extensions, visit);
}

/// All but the occlusion map's.
void visit_uv_sets(tinygltf::Material& material, const UvSetVisitor& visit) {
    visit_uv_sets_of_texture(material.pbrMetallicRoughness.baseColorTexture, visit);
    visit_uv_sets_of_texture(material.pbrMetallicRoughness.metallicRoughnessTexture, visit);
    visit_uv_sets_of_texture(material.normalTexture, visit);
    visit_uv_sets_of_texture(material.emissiveTexture, visit);
    visit_uv_sets(material.extensions, visit);
}

bool is_second_set_only_for_occlusion(Gltf& gltf) {
    bool is_for_occlusion = false;
    bool is_for_others = false;
    for (tinygltf::Material& material : gltf.materials) {
        is_for_occlusion = is_for_occlusion || material.occlusionTexture.texCoord == 1;
        visit_uv_sets(material, [&](const int& set) { is_for_others = is_for_others || set == 1; });
    }
    return is_for_occlusion && !is_for_others;
}

void raise_uv_sets(std::map<std::string, int>& attributes) {
    const std::map<std::string, int> before = attributes;
    for (int set = 1; before.contains(fmt::format("TEXCOORD_{}", set)); ++set) {
        attributes[fmt::format("TEXCOORD_{}", set + 1)] =
            before.at(fmt::format("TEXCOORD_{}", set));
    }
}

} // namespace

void free_second_uv_set(Gltf& gltf) {
    if (is_second_set_only_for_occlusion(gltf)) {
        return;
    }
    const auto raise = [](int& set) {
        set += set > 0 ? 1 : 0;
    };
    for (tinygltf::Material& material : gltf.materials) {
        visit_uv_sets(material, raise);
        visit_uv_sets_of_texture(material.occlusionTexture, raise);
    }
    for (tinygltf::Mesh& mesh : gltf.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            raise_uv_sets(primitive.attributes);
            for (std::map<std::string, int>& target : primitive.targets) {
                raise_uv_sets(target);
                target.erase("TEXCOORD_1");
            }
        }
    }
}

} // namespace benday
