#include "benday/assets/internal/floor_order.hpp"
#include "benday/assets/internal/model_check.hpp"
#include "benday/assets/internal/model_materials.hpp"
#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace benday {
namespace {

namespace fs = std::filesystem;

/// Notes the files that the importer opens, and keeps it from those that are too large. It would
/// misread a first line that has a byte-order mark.
class WatchedFiles : public Assimp::DefaultIOSystem {
public:
    explicit WatchedFiles(Model::Contents& contents) : contents_(contents) {}

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        std::error_code unreadable;
        const std::uintmax_t size = fs::file_size(name, unreadable);
        if (unreadable && missing.empty()) {
            missing = name;
        } else if (!unreadable && size > largest_model_file) {
            too_large = name;
        } else if (!unreadable) {
            if (std::ranges::count(contents_.files, name) == 0) {
                contents_.files.emplace_back(name);
            }
            const auto [entry, is_new] = opened_.try_emplace(name);
            if (is_new) {
                entry->second = read_bytes(name, largest_model_file);
            }
            const std::string_view text = without_byte_order_mark(entry->second);
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(text.data()),
                                              text.size());
        }
        return nullptr;
    }

    std::string missing;
    std::string too_large;

private:
    Model::Contents& contents_;
    std::map<std::string, std::string> opened_;
};

vec3 to_glm(aiVector3D vector) {
    return {vector.x, vector.y, vector.z};
}

glm::quat to_glm(aiQuaternion turn) {
    return {turn.w, turn.x, turn.y, turn.z};
}

mat4 to_glm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

std::ptrdiff_t triangles_in(const aiMesh& mesh) {
    return std::ranges::count(std::span(mesh.mFaces, mesh.mNumFaces), 3U, &aiFace::mNumIndices);
}

template <typename Key>
auto read_keys(const Key* first, unsigned count, double ticks_per_second) {
    Keys<decltype(to_glm(first->mValue))> keys;
    for (const Key& key : std::span(first, count)) {
        keys.emplace_back(static_cast<float>(key.mTime / ticks_per_second), to_glm(key.mValue));
    }
    return keys;
}

/// Turns the importer's scene into the kit's own terms.
class Reader {
public:
    Reader(const aiScene& scene, Model::Contents& contents)
        : scene_(scene), contents_(contents), file_(contents.files.front()),
          materials_(scene, contents) {}

    void read() {
        list_nodes();
        count_triangles();
        for (std::size_t index = 0; index < sources_.size(); ++index) {
            read_meshes(*sources_[index], contents_.nodes[index]);
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
            read_clip(*animation);
        }
    }

private:
    void list_nodes() {
        const auto add = [&](const aiNode& node, std::optional<std::size_t> parent) {
            numbers_.try_emplace(node.mName.C_Str(), sources_.size());
            sources_.push_back(&node);
            contents_.nodes.push_back({node.mName.C_Str(), parent, to_glm(node.mTransformation)});
        };
        add(*scene_.mRootNode, std::nullopt);
        for (std::size_t next = 0; next < sources_.size(); ++next) {
            for (const aiNode* child :
                 std::span(sources_[next]->mChildren, sources_[next]->mNumChildren)) {
                add(*child, next);
            }
        }
        constexpr int z_axis = 2;
        int up_axis = 1;
        if (scene_.mMetaData != nullptr && scene_.mMetaData->Get("UpAxis", up_axis) &&
            up_axis == z_axis) {
            contents_.nodes.front().rest =
                Placement{.pitch = -90}.matrix() * contents_.nodes.front().rest;
        }
    }

    void count_triangles() {
        for (const aiNode* node : sources_) {
            for (const unsigned number : std::span(node->mMeshes, node->mNumMeshes)) {
                const aiMesh& mesh = *scene_.mMeshes[number];
                const std::ptrdiff_t triangles = triangles_in(mesh);
                if (std::cmp_less(triangles, mesh.mNumFaces)) {
                    contents_.note("its points and lines are skipped");
                }
                if (contents_.triangles + triangles > most_model_triangles) {
                    refuse_triangles(file_);
                }
                contents_.triangles += static_cast<int>(triangles);
            }
        }
        if (contents_.triangles == 0) {
            throw Error(file_.string(), "it has no triangles to draw");
        }
    }

    void read_meshes(const aiNode& source, ModelNode& node) {
        std::vector<unsigned> rigid;
        for (const unsigned number : std::span(source.mMeshes, source.mNumMeshes)) {
            const aiMesh& mesh = *scene_.mMeshes[number];
            if (triangles_in(mesh) == 0) {
                continue;
            }
            if (mesh.HasBones()) {
                node.skins.push_back(read_piece(mesh));
            } else {
                rigid.push_back(number);
            }
        }
        if (!shared_.contains(rigid)) {
            std::vector<ModelPiece> pieces;
            pieces.reserve(rigid.size());
            for (const unsigned number : rigid) {
                pieces.push_back(read_piece(*scene_.mMeshes[number]));
            }
            shared_[rigid] = to_parts(std::move(pieces));
        }
        node.rigid = shared_[rigid];
    }

    /// For each of the piece's vertices, the one in the file. Without normals, faces are flat and
    /// so share none.
    Indices read_faces(const aiMesh& source, Mesh& mesh) const {
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices == 3) {
                mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
            }
        }
        if (std::ranges::any_of(mesh.indices,
                                [&](auto index) { return index >= source.mNumVertices; })) {
            throw Error(file_.string(), "a face has a vertex that is not there");
        }
        Indices counting(source.HasNormals() ? source.mNumVertices : mesh.indices.size());
        std::iota(counting.begin(), counting.end(), 0);
        return source.HasNormals() ? counting : std::exchange(mesh.indices, counting);
    }

    Vertex read_vertex(const aiMesh& source, unsigned index, vec3 colour) const {
        if (source.HasVertexColors(0)) {
            const aiColor4D own = source.mColors[0][index];
            colour *= vec3{own.r, own.g, own.b};
        }
        const vec3 position = to_glm(source.mVertices[index]);
        if (!std::isfinite(glm::length(position))) {
            throw Error(file_.string(), "a vertex has a position that is not a number");
        }
        return {.position = position,
                .normal = source.HasNormals() ? to_glm(source.mNormals[index]) : vec3{},
                .colour = is_linear_ ? from_linear(colour) : to_colour(colour)};
    }

    static void fill_in_normals(Mesh& mesh) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto corner = [&](std::size_t number) -> Vertex& {
                return mesh.vertices[mesh.indices[first + number]];
            };
            const vec3 area = glm::cross(corner(1).position - corner(0).position,
                                         corner(2).position - corner(0).position);
            for (Vertex* vertex : {&corner(0), &corner(1), &corner(2)}) {
                if (vertex->normal == vec3{}) {
                    vertex->normal = glm::length(area) > 0 ? glm::normalize(area) : vec3{0, 1, 0};
                }
            }
        }
    }

    ModelPiece read_piece(const aiMesh& source) {
        const ModelMaterial& material = materials_.at(source.mMaterialIndex);
        ModelPiece piece{.mesh = {.is_two_sided = material.is_two_sided}};
        piece.texture =
            source.HasTextureCoords(material.texture_channel) ? material.texture : nullptr;
        piece.occlusion =
            source.HasTextureCoords(material.occlusion_channel) ? material.occlusion : nullptr;
        if (source.mNumAnimMeshes > 0) {
            contents_.note("its morph targets are left at rest");
        }

        const Indices originals = read_faces(source, piece.mesh);
        for (const std::uint32_t index : originals) {
            piece.mesh.vertices.push_back(read_vertex(source, index, material.colour));
            if (piece.texture) {
                piece.mesh.texture_uvs.push_back(
                    material.place_of(source.mTextureCoords[material.texture_channel][index]));
            }
            if (piece.occlusion) {
                const aiVector3D uv = source.mTextureCoords[material.occlusion_channel][index];
                piece.mesh.uvs.emplace_back(uv.x, 1 - uv.y);
            }
        }
        fill_in_normals(piece.mesh);
        put_floors_first(piece.mesh);
        piece.joints = read_joints(source, originals);
        return piece;
    }

    std::vector<Joint> read_joints(const aiMesh& source, const Indices& originals) const {
        std::multimap<std::uint32_t, std::uint32_t> copies;
        for (std::uint32_t vertex = 0; source.HasBones() && vertex < originals.size(); ++vertex) {
            copies.emplace(originals[vertex], vertex);
        }
        std::vector<Joint> joints;
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const auto node = numbers_.find(bone->mName.C_Str());
            if (node == numbers_.end()) {
                continue;
            }
            Joint& joint = joints.emplace_back(Joint{node->second, to_glm(bone->mOffsetMatrix)});
            for (const aiVertexWeight& pull : std::span(bone->mWeights, bone->mNumWeights)) {
                const auto [first, end] = copies.equal_range(pull.mVertexId);
                for (auto copy = first; copy != end; ++copy) {
                    joint.weights.emplace_back(copy->second, pull.mWeight);
                }
            }
        }
        return joints;
    }

    void read_clip(const aiAnimation& animation) {
        constexpr double usual_rate = 25;
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usual_rate;
        const std::string number = std::to_string(contents_.clips.size() + 1);
        contents_.clips.push_back({animation.mName.length > 0 ? animation.mName.C_Str() : number,
                                   static_cast<float>(animation.mDuration / rate)});
        std::vector<Track>& tracks = contents_.tracks.emplace_back();
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            const auto node = numbers_.find(channel->mNodeName.C_Str());
            if (node == numbers_.end()) {
                continue;
            }
            Track track{node->second,
                        read_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                        read_keys(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                        read_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
            rest_where_unkeyed(track);
            tracks.push_back(std::move(track));
        }
    }

    void rest_where_unkeyed(Track& track) const {
        aiVector3D scale;
        aiQuaternion turn;
        aiVector3D place;
        sources_[track.node]->mTransformation.Decompose(scale, turn, place);
        const auto fill = [](auto& keys, auto value) {
            if (keys.empty()) {
                keys.emplace_back(0, to_glm(value));
            }
        };
        fill(track.places, place);
        fill(track.turns, turn);
        fill(track.scales, scale);
    }

    const aiScene& scene_;
    Model::Contents& contents_;
    fs::path file_;
    bool is_linear_ = is_gltf(file_);
    ModelMaterials materials_;
    std::vector<const aiNode*> sources_;
    std::map<std::string, std::size_t> numbers_;
    std::map<std::vector<unsigned>, std::vector<ModelPart>> shared_;
};

} // namespace

Model::Contents read_model(const fs::path& file) {
    check_model_file(file);
    Model::Contents contents{.files = {file}};
    Assimp::Importer importer;
    auto owned = std::make_unique<WatchedFiles>(contents);
    const WatchedFiles& files = *owned;
    importer.SetIOHandler(owned.release());

    const aiScene* scene =
        importer.ReadFile(file.string(), aiProcess_Triangulate | aiProcess_GlobalScale);
    if (!files.too_large.empty()) {
        throw Error(files.too_large,
                    fmt::format("it is over the limit of {} MB", largest_model_file / megabyte));
    }
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Error(file.string(), files.missing.empty()
                                       ? fmt::format("it is cut short or damaged: {}",
                                                     trim(importer.GetErrorString()))
                                       : fmt::format("{} is missing", files.missing));
    }
    if (!files.missing.empty() && contents.files.size() == 1) {
        contents.note(fmt::format("{} is missing, so it has no colours", files.missing));
    }
    Reader(*scene, contents).read();
    return contents;
}

} // namespace benday
