#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/assets/internal/model_meshes.hpp"

#include <cmath>

namespace benday {
namespace {

/// Numbers the joints that a piece uses from 0, since the shader takes only so many.
class JointPalette {
public:
    explicit JointPalette(std::vector<ModelPiece::Joint>& joints) : joints_(joints) {}

    std::uint16_t number_of(int in_skin) {
        const auto [entry, is_new] = numbers_.try_emplace(in_skin, joints_.size());
        if (is_new) {
            joints_.push_back({in_skin});
        }
        return entry->second;
    }

private:
    std::vector<ModelPiece::Joint>& joints_;
    std::map<int, std::uint16_t> numbers_;
};

std::vector<Influence> read_influence_set(const Accessor& joints, const Accessor& weights,
                                          const Indices& origins, JointPalette& palette) {
    constexpr float highest_joint = std::numeric_limits<std::uint16_t>::max() - 1;
    std::vector<Influence> set(origins.size());
    for (std::size_t vertex = 0; vertex < origins.size(); ++vertex) {
        const glm::vec4 which = joints.vector(origins[vertex]);
        const glm::vec4 pull = weights.vector(origins[vertex]);
        for (int slot = 0; slot < 4; ++slot) {
            if (pull[slot] > 0 && std::isfinite(pull[slot]) && which[slot] >= 0) {
                const auto joint = static_cast<int>(std::min(which[slot], highest_joint));
                set[vertex].joints.at(slot) = palette.number_of(joint);
                set[vertex].weights.at(slot) = pull[slot];
            }
        }
    }
    return set;
}

void normalise_weights(Mesh& mesh, std::size_t vertex, JointPalette& palette) {
    float sum = 0;
    for (const std::vector<Influence>& set : mesh.influences) {
        for (const float weight : set[vertex].weights) {
            sum += weight;
        }
    }
    if (sum == 0) {
        mesh.influences.front()[vertex] = {{palette.number_of(-1)}, {1}};
        return;
    }
    for (std::vector<Influence>& set : mesh.influences) {
        for (float& weight : set[vertex].weights) {
            weight /= sum;
        }
    }
}

void bound_joints(ModelPiece& piece, const Mesh& mesh) {
    const auto take_in = [&](std::size_t vertex, vec3 shift) {
        for (const std::vector<Influence>& set : mesh.influences) {
            for (std::size_t slot = 0; slot < 4; ++slot) {
                if (set[vertex].weights.at(slot) > 0) {
                    Bounds& bounds = piece.joints[set[vertex].joints.at(slot)].bounds;
                    bounds.take_in(mesh.vertices[vertex].position + shift);
                }
            }
        }
    };
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        take_in(vertex, {});
    }
    for (const std::vector<MorphShift>& target : piece.targets) {
        for (const MorphShift& shift : target) {
            take_in(shift.vertex, shift.position);
        }
    }
}

} // namespace

void read_influences(const Gltf& gltf, const tinygltf::Primitive& primitive, ModelPiece& piece,
                     Mesh& mesh) {
    const std::size_t count = gltf.accessors[primitive.attributes.at("POSITION")].count;
    JointPalette palette(piece.joints);
    while (true) {
        const auto joints =
            primitive.attributes.find(fmt::format("JOINTS_{}", mesh.influences.size()));
        const auto weights =
            primitive.attributes.find(fmt::format("WEIGHTS_{}", mesh.influences.size()));
        if (joints == primitive.attributes.end() || weights == primitive.attributes.end()) {
            break;
        }
        mesh.influences.push_back(read_influence_set(
            {gltf, joints->second, count}, {gltf, weights->second, count}, piece.origins, palette));
    }
    if (mesh.influences.empty()) {
        return;
    }
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        normalise_weights(mesh, vertex, palette);
    }
    bound_joints(piece, mesh);
}

} // namespace benday
