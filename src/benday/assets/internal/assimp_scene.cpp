#include "benday/assets/internal/assimp_materials.hpp"
#include "benday/assets/internal/assimp_meshes.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace benday {
namespace {

/// Game exporters name the levels of detail of a rock "Rock_LOD0", "Rock_LOD1" and so on.
std::optional<std::pair<std::string, int>> level_of_detail(const aiNode& node) {
    const std::string name = lower_case(node.mName.C_Str());
    const std::size_t mark = name.rfind("_lod");
    const std::optional<int> level =
        mark == std::string::npos ? std::nullopt : parse_int(name.substr(mark + 4));
    return level ? std::optional(std::pair(name.substr(0, mark), *level)) : std::nullopt;
}

class SceneConverter {
public:
    SceneConverter(ModelSource& source, const AssimpInput& input, const aiScene& scene)
        : source_(source), gltf_(source.gltf), input_(input), scene_(scene),
          materials_(source, input, scene) {}

    void convert() {
        list_nodes();
        const std::vector<bool> is_coarse = coarse_levels();
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            if (!is_coarse[index]) {
                convert_meshes(index);
            }
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
            convert_animation(gltf_, *animation, numbers_);
        }
        gltf_.scenes.emplace_back().nodes = {0};
        gltf_.defaultScene = 0;
        if (scene_.HasCameras() || scene_.HasLights()) {
            source_.note("its cameras and lights are not used");
        }
    }

private:
    int add_node(const aiNode& source, const glm::dmat4& transform) {
        numbers_.try_emplace(source.mName.C_Str(), nodes_.size());
        nodes_.push_back(&source);
        tinygltf::Node node;
        node.name = valid_text(source.mName.C_Str());
        place_node(node, NodePose::from_matrix(transform));
        return add_item(gltf_.nodes, std::move(node));
    }

    void list_nodes() {
        constexpr int z_axis = 2;
        int up_axis = 1;
        glm::dmat4 root = glm::translate(glm::dmat4{1}, input_.offset);
        if (scene_.mMetaData != nullptr && scene_.mMetaData->Get("UpAxis", up_axis) &&
            up_axis == z_axis) {
            root *= glm::dmat4{Placement{.pitch = -90}.matrix()};
        }
        add_node(*scene_.mRootNode, root * glm::dmat4{to_glm(scene_.mRootNode->mTransformation)});
        for (std::size_t next = 0; next < nodes_.size(); ++next) {
            for (const aiNode* child :
                 std::span(nodes_[next]->mChildren, nodes_[next]->mNumChildren)) {
                const int added = add_node(*child, to_glm(child->mTransformation));
                gltf_.nodes[next].children.push_back(added);
            }
        }
    }

    /// For each node, whether it is or lies within a level of detail that has a finer one.
    std::vector<bool> coarse_levels() {
        std::map<std::string, int> finest;
        for (const aiNode* node : nodes_) {
            if (const auto level = level_of_detail(*node)) {
                int& least = finest.insert(*level).first->second;
                least = std::min(least, level->second);
            }
        }
        std::vector<bool> is_coarse(nodes_.size());
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const auto level = level_of_detail(*nodes_[index]);
            if (level && level->second > finest[level->first]) {
                is_coarse[index] = true;
                source_.note("its coarser levels of detail are left out");
            }
            for (const int child : gltf_.nodes[index].children) {
                is_coarse[child] = is_coarse[index];
            }
        }
        return is_coarse;
    }

    /// Nodes with the same meshes and no bones share one.
    void convert_meshes(int index) {
        const aiNode& node = *nodes_[index];
        const std::vector<unsigned> numbers(node.mMeshes, node.mMeshes + node.mNumMeshes);
        const bool is_skinned = std::ranges::any_of(
            numbers, [&](unsigned number) { return scene_.mMeshes[number]->HasBones(); });
        if (is_skinned) {
            AssimpSkin skin{.own_node = index};
            gltf_.nodes[index].mesh = add_mesh(node, &skin);
            gltf_.nodes[index].skin = skin.joints.empty() ? -1 : add_skin(skin);
            return;
        }
        if (!shared_.contains(numbers)) {
            shared_[numbers] = add_mesh(node, nullptr);
        }
        gltf_.nodes[index].mesh = shared_[numbers];
    }

    /// Returns -1 if there are no triangles.
    int add_mesh(const aiNode& node, AssimpSkin* skin) {
        tinygltf::Mesh mesh;
        std::size_t targets = std::numeric_limits<std::size_t>::max();
        for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& source = *scene_.mMeshes[number];
            tinygltf::Primitive primitive = convert_mesh(source_, source);
            if (primitive.indices < 0) {
                continue;
            }
            primitive.material = materials_.convert_for(source);
            if (skin != nullptr) {
                convert_bones(gltf_, source, numbers_, *skin, primitive);
            }
            targets = std::min(targets, primitive.targets.size());
            mesh.primitives.push_back(std::move(primitive));
        }
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            if (primitive.targets.size() > targets) {
                source_.note("morph targets that only part of a node has are left out");
                primitive.targets.resize(targets);
            }
        }
        if (mesh.primitives.empty()) {
            return -1;
        }
        mesh.name = valid_text(node.mName.C_Str());
        describe_targets(node, targets, mesh);
        return add_item(gltf_.meshes, std::move(mesh));
    }

    /// Their weights at rest, and their names, which editors look for among the extras.
    void describe_targets(const aiNode& node, std::size_t count, tinygltf::Mesh& mesh) const {
        const aiMesh& first = *scene_.mMeshes[node.mMeshes[0]];
        if (count == 0 || first.mNumAnimMeshes < count) {
            return;
        }
        if (const auto found = input_.morph_weights.find(node.mName.C_Str());
            found != input_.morph_weights.end()) {
            mesh.weights = found->second;
        }
        mesh.weights.resize(count);
        tinygltf::Value::Array names;
        for (const aiAnimMesh* target : std::span(first.mAnimMeshes, count)) {
            names.emplace_back(valid_text(target->mName.C_Str()));
        }
        mesh.extras =
            tinygltf::Value(tinygltf::Value::Object{{"targetNames", tinygltf::Value(names)}});
    }

    int add_skin(const AssimpSkin& source) {
        tinygltf::Skin skin;
        skin.joints = source.joints;
        skin.inverseBindMatrices =
            add_accessor(gltf_, as_bytes(source.inverse_binds), TINYGLTF_TYPE_MAT4);
        return add_item(gltf_.skins, std::move(skin));
    }

    ModelSource& source_;
    Gltf& gltf_;
    const AssimpInput& input_;
    const aiScene& scene_;
    AssimpMaterials materials_;
    std::vector<const aiNode*> nodes_;
    std::map<std::string, int> numbers_;
    std::map<std::vector<unsigned>, int> shared_;
};

} // namespace

void convert_scene(ModelSource& source, const AssimpInput& input, const aiScene& scene) {
    SceneConverter(source, input, scene).convert();
}

} // namespace benday
