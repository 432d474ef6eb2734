#include "benday/assets/internal/assimp_import.hpp"

namespace benday {
namespace {

void append_key(std::vector<float>& values, const aiVectorKey& key, std::size_t /*width*/) {
    values.insert(values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
}

void append_key(std::vector<float>& values, const aiQuatKey& key, std::size_t /*width*/) {
    const aiQuaternion turn = aiQuaternion(key.mValue).Normalize();
    values.insert(values.end(), {turn.x, turn.y, turn.z, turn.w});
}

void append_key(std::vector<float>& values, const aiMeshMorphKey& key, std::size_t width) {
    const std::size_t first = values.size();
    values.resize(first + width);
    for (unsigned index = 0; index < key.mNumValuesAndWeights; ++index) {
        if (key.mValues[index] < width) {
            values[first + key.mValues[index]] = static_cast<float>(key.mWeights[index]);
        }
    }
}

class AnimationConverter {
public:
    AnimationConverter(Gltf& gltf, const aiAnimation& source) : gltf_(gltf) {
        constexpr double usual_rate = 25;
        rate_ = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : usual_rate;
        animation.name = valid_text(source.mName.C_Str());
    }

    /// glTF's times start at 0 or later, and always rise.
    template <typename Key>
    void add_channel(int node, const std::string& path, std::span<Key> keys, int type,
                     std::size_t width = 0) {
        std::vector<float> times;
        std::vector<float> values;
        for (const Key& key : keys) {
            const float seconds = std::max(static_cast<float>(key.mTime / rate_), 0.0f);
            if (!times.empty() && seconds <= times.back()) {
                values.resize(values.size() - values.size() / times.size());
            } else {
                times.push_back(seconds);
            }
            append_key(values, key, width);
        }
        if (values.empty()) {
            return;
        }
        tinygltf::AnimationSampler sampler;
        sampler.input = add_accessor(gltf_, as_bytes(times), TINYGLTF_TYPE_SCALAR);
        sampler.output = add_accessor(gltf_, as_bytes(values), type);
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = add_item(animation.samplers, std::move(sampler));
        channel.target_node = node;
        channel.target_path = path;
    }

    tinygltf::Animation animation;

private:
    Gltf& gltf_;
    double rate_ = 1;
};

} // namespace

void convert_animation(Gltf& gltf, const aiAnimation& animation,
                       const std::map<std::string, int>& nodes) {
    AnimationConverter converter(gltf, animation);
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = nodes.find(keys->mNodeName.C_Str()); node != nodes.end()) {
            converter.add_channel(node->second, "translation",
                                  std::span(keys->mPositionKeys, keys->mNumPositionKeys),
                                  TINYGLTF_TYPE_VEC3);
            converter.add_channel(node->second, "rotation",
                                  std::span(keys->mRotationKeys, keys->mNumRotationKeys),
                                  TINYGLTF_TYPE_VEC4);
            converter.add_channel(node->second, "scale",
                                  std::span(keys->mScalingKeys, keys->mNumScalingKeys),
                                  TINYGLTF_TYPE_VEC3);
        }
    }
    for (const aiMeshMorphAnim* keys :
         std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
        // The name is the node's, with a star and a number after it.
        const std::string name = keys->mName.C_Str();
        const auto node = nodes.find(name.substr(0, name.rfind('*')));
        if (const int mesh = node == nodes.end() ? -1 : gltf.nodes[node->second].mesh; mesh >= 0) {
            converter.add_channel(node->second, "weights", std::span(keys->mKeys, keys->mNumKeys),
                                  TINYGLTF_TYPE_SCALAR,
                                  gltf.meshes[mesh].primitives.front().targets.size());
        }
    }
    gltf.animations.push_back(std::move(converter.animation));
}

} // namespace benday
