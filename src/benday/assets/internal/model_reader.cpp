#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/assets/internal/model_meshes.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <set>

namespace benday {
namespace {

constexpr std::size_t matrix_numbers = 16;

glm::quat to_rotation(glm::vec4 stored) {
    return glm::normalize(glm::quat{stored.w, vec3{stored}});
}

std::vector<glm::dmat4> read_instances(const Gltf& gltf, const tinygltf::Value& attributes) {
    std::size_t count = 0;
    for (const auto& [name, index] : attributes.Get<tinygltf::Value::Object>()) {
        count = std::max(count, item(gltf.accessors, index_or(index), "accessor").count);
    }
    if (count > most_model_triangles) {
        refuse_triangles();
    }
    std::vector<NodePose> poses(count);
    const auto read = [&](const std::string& name, const auto& set) {
        if (attributes.Has(name)) {
            const Accessor values(gltf, index_or(member(attributes, name)), count);
            for (std::size_t index = 0; index < count; ++index) {
                set(poses[index], values.vector(index));
            }
        }
    };
    read("TRANSLATION", [](NodePose& pose, vec3 value) { pose.translation = value; });
    read("ROTATION", [](NodePose& pose, glm::vec4 value) { pose.rotation = to_rotation(value); });
    read("SCALE", [](NodePose& pose, vec3 value) { pose.scale = value; });
    std::vector<glm::dmat4> instances(count);
    std::ranges::transform(poses, instances.begin(), &NodePose::matrix);
    return instances;
}

/// Turns a glTF source into the kit's own terms.
class ModelReader {
public:
    ModelReader(Model::Contents& contents, ModelOptions options)
        : contents_(contents), gltf_(contents.source.gltf), materials_(contents.source, options) {}

    void read() {
        for (const tinygltf::Node& node : gltf_.nodes) {
            read_node(node);
        }
        order_nodes();
        mark_scene();
        read_scene_nodes();
        for (const tinygltf::Skin& skin : gltf_.skins) {
            read_skin(skin);
        }
        read_meshes();
        read_clips(contents_);
        place_root();
        note_what_is_left_out();
    }

private:
    void read_node(const tinygltf::Node& source) {
        ModelNode node{.name = source.name, .mesh = source.mesh, .skin = source.skin};
        NodePose pose{.translation = vector_or(source.translation, glm::dvec3{0}),
                      .rotation = to_rotation(vector_or(source.rotation, glm::vec4{0, 0, 0, 1})),
                      .scale = vector_or(source.scale, vec3{1})};
        if (source.matrix.size() == matrix_numbers) {
            const glm::dmat4 matrix = glm::make_mat4(source.matrix.data());
            node.matrix = matrix;
            pose = NodePose::from_matrix(matrix);
        }
        const tinygltf::Value& visible =
            member(member(source.extensions, visibility_extension), "visible");
        pose.is_hidden = visible.IsBool() && !visible.Get<bool>();
        if (source.mesh >= 0) {
            const tinygltf::Mesh& mesh = item(gltf_.meshes, source.mesh, "mesh");
            const std::vector<double>& weights =
                source.weights.empty() ? mesh.weights : source.weights;
            pose.weights.assign(weights.begin(), weights.end());
            pose.weights.resize(mesh.primitives.empty() ? 0
                                                        : mesh.primitives.front().targets.size());
            // An unnamed node is known by its mesh's name.
            node.name = node.name.empty() ? mesh.name : node.name;
        }
        contents_.nodes.push_back(std::move(node));
        contents_.rest.nodes.push_back(std::move(pose));
    }

    void order_nodes() {
        const auto count = static_cast<int>(gltf_.nodes.size());
        for (int index = 0; index < count; ++index) {
            for (const int child : gltf_.nodes[index].children) {
                contents_.nodes[child].parent = index;
            }
        }
        std::vector<int>& order = contents_.parents_first;
        for (int index = 0; index < count; ++index) {
            if (contents_.nodes[index].parent < 0) {
                order.push_back(index);
            }
        }
        for (std::size_t next = 0; next < order.size(); ++next) {
            const std::vector<int>& children = gltf_.nodes[order[next]].children;
            order.insert(order.end(), children.begin(), children.end());
        }
    }

    /// A file with no scene shows all its nodes.
    void mark_scene() {
        if (!gltf_.scenes.empty()) {
            for (const int root :
                 item(gltf_.scenes, std::max(gltf_.defaultScene, 0), "scene").nodes) {
                item(contents_.nodes, root, "node").is_in_scene = true;
            }
        }
        for (const int index : contents_.parents_first) {
            ModelNode& node = contents_.nodes[index];
            node.is_in_scene = node.is_in_scene || gltf_.scenes.empty() ||
                               (node.parent >= 0 && contents_.nodes[node.parent].is_in_scene);
        }
    }

    /// Counts what the scene holds before its vertices are read.
    void read_scene_nodes() {
        constexpr std::size_t most_morphed = 100'000'000;
        std::size_t triangles = 0;
        std::size_t morphed_triangles = 0;
        for (std::size_t index = 0; index < contents_.nodes.size(); ++index) {
            ModelNode& node = contents_.nodes[index];
            if (!node.is_in_scene || node.mesh < 0) {
                continue;
            }
            const tinygltf::Value& instancing =
                member(gltf_.nodes[index].extensions, instancing_extension);
            if (member(instancing, "attributes").IsObject()) {
                node.instances = read_instances(gltf_, member(instancing, "attributes"));
            }
            for (const tinygltf::Primitive& primitive : gltf_.meshes[node.mesh].primitives) {
                const std::size_t own = count_triangles(gltf_, primitive);
                triangles += own * std::max<std::size_t>(node.instances.size(), 1);
                morphed_triangles += own * primitive.targets.size();
            }
            if (triangles > most_model_triangles) {
                refuse_triangles();
            }
        }
        if (morphed_triangles > most_morphed) {
            throw Error(fmt::format(
                "its triangles times their morph targets are over the limit of {}", most_morphed));
        }
        if (triangles == 0) {
            throw Error("it has no triangles to draw");
        }
    }

    void read_skin(const tinygltf::Skin& source) {
        ModelSkin skin{source.joints, std::vector(source.joints.size(), glm::dmat4{1})};
        for (const int node : skin.nodes) {
            item(gltf_.nodes, node, "node");
        }
        if (source.inverseBindMatrices >= 0) {
            const std::vector<float> numbers =
                Accessor(gltf_, source.inverseBindMatrices).numbers();
            if (numbers.size() < matrix_numbers * skin.nodes.size()) {
                throw Error("a skin has fewer bind matrices than joints");
            }
            for (std::size_t joint = 0; joint < skin.nodes.size(); ++joint) {
                skin.inverse_binds[joint] = glm::make_mat4(&numbers[matrix_numbers * joint]);
            }
        }
        contents_.skins.push_back(std::move(skin));
    }

    void read_meshes() {
        contents_.meshes.resize(gltf_.meshes.size());
        for (std::size_t index = 0; index < contents_.nodes.size(); ++index) {
            ModelNode& node = contents_.nodes[index];
            if (!node.is_in_scene || node.mesh < 0) {
                continue;
            }
            ModelMesh& mesh = contents_.meshes[node.mesh];
            if (mesh.pieces.empty()) {
                mesh = read_mesh(contents_.source, materials_, gltf_.meshes[node.mesh]);
            }
            for (const ModelPiece& piece : mesh.pieces) {
                check_joints(piece, node.skin);
                node.rest_meshes.push_back(morphed(piece, contents_.rest.nodes[index].weights));
            }
        }
    }

    void check_joints(const ModelPiece& piece, int skin) const {
        for (const ModelPiece::Joint& joint : piece.joints) {
            if (skin >= 0 && joint.in_skin >= 0) {
                item(item(contents_.skins, skin, "skin").nodes, joint.in_skin, "joint");
            }
        }
    }

    void place_root() {
        // The first version of VRM has its figures face -z.
        if (gltf_.extensions.contains("VRM")) {
            contents_.root = glm::scale(glm::dmat4{1}, {-1, 1, -1});
        }
        Bounds bounds;
        for_each_part(contents_, contents_.rest, [&](const ModelPart& part, PartPlace) {
            const Bounds own =
                transform_bounds(part.transform, part.skin ? part.skin->bounds : part.mesh->bounds);
            bounds.take_in(own.low);
            bounds.take_in(own.high);
        });
        if (is_far_out(bounds)) {
            glm::dvec3& origin = contents_.origin;
            origin = glm::round(raised(on_ground(bounds.centre()), bounds.low.y)) + 0.0f;
            contents_.root = glm::translate(glm::dmat4{1}, -origin) * contents_.root;
            contents_.source.note(
                fmt::format("it lies far out, and is drawn with {},{},{} as its origin", origin.x,
                            origin.y, origin.z));
        }
    }

    void note_what_is_left_out() {
        ModelSource& source = contents_.source;
        if (gltf_.scenes.size() > 1) {
            source.note(
                fmt::format("only the default of its {} scenes is drawn", gltf_.scenes.size()));
        }
        if (!gltf_.cameras.empty()) {
            source.note("its cameras are not used");
        }
        std::set<std::string> extensions(gltf_.extensionsUsed.begin(), gltf_.extensionsUsed.end());
        std::erase_if(extensions, is_drawn_extension);
        if (!extensions.empty()) {
            source.note(fmt::format("it is drawn without {}", fmt::join(extensions, ", ")));
        }
    }

    Model::Contents& contents_;
    const Gltf& gltf_;
    ModelMaterials materials_;
};

} // namespace

bool is_far_out(const Bounds& bounds) {
    constexpr float sizes_away = 20;
    const float distance = glm::length(bounds.centre());
    return bounds.low.x <= bounds.high.x && distance > survey_metres &&
           distance > sizes_away * glm::length(bounds.size());
}

Model::Contents read_model(const std::filesystem::path& file, ModelOptions options) {
    Model::Contents contents{read_model_source(file)};
    try {
        ModelReader(contents, options).read();
    } catch (const Error& problem) {
        throw Error(file.string(), problem.what());
    }
    return contents;
}

} // namespace benday
