#include "benday/assets/internal/assimp_import.hpp"

namespace benday {
namespace {

void append_key(std::vector<float>& values, const aiVectorKey& key) {
    values.insert(values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
}

void append_key(std::vector<float>& values, const aiQuatKey& key) {
    const aiQuaternion turn = aiQuaternion(key.mValue).Normalize();
    values.insert(values.end(), {turn.x, turn.y, turn.z, turn.w});
}

/// The weights of all of a mesh's morph targets at one time.
struct WeightsKey {
    double time = 0;
    std::vector<float> weights;
};

void append_key(std::vector<float>& values, const WeightsKey& key) {
    values.insert(values.end(), key.weights.begin(), key.weights.end());
}

double time_of(const WeightsKey& key) {
    return key.time;
}

template <typename AssimpKey>
double time_of(const AssimpKey& key) {
    return key.mTime;
}

/// `keys` holds weights by their times, and must have one.
double weight_at(const std::map<double, double>& keys, double time) {
    const auto next = keys.lower_bound(time);
    if (next == keys.begin() || next == keys.end()) {
        return next == keys.end() ? keys.rbegin()->second : next->second;
    }
    const auto& [start, weight] = *std::prev(next);
    return glm::mix(weight, next->second, (time - start) / (next->first - start));
}

/// Assimp lists at each time only the targets that have a key there, and glTF wants them all.
std::vector<WeightsKey> whole_keys(const aiMeshMorphAnim& channel,
                                   const std::vector<double>& at_rest) {
    const std::span<const aiMeshMorphKey> keys(channel.mKeys, channel.mNumKeys);
    std::map<std::size_t, std::map<double, double>> by_target;
    for (const aiMeshMorphKey& key : keys) {
        for (unsigned index = 0; index < key.mNumValuesAndWeights; ++index) {
            by_target[key.mValues[index]][key.mTime] = key.mWeights[index];
        }
    }
    std::vector<WeightsKey> whole;
    for (const aiMeshMorphKey& key : keys) {
        std::vector<float>& weights = whole.emplace_back(WeightsKey{key.mTime}).weights;
        for (std::size_t target = 0; target < at_rest.size(); ++target) {
            weights.push_back(static_cast<float>(by_target.contains(target)
                                                     ? weight_at(by_target[target], key.mTime)
                                                     : at_rest[target]));
        }
    }
    return whole;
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
    void add_channel(int node, const std::string& path, std::span<Key> keys, int type) {
        std::vector<float> times;
        std::vector<float> values;
        for (const Key& key : keys) {
            const float seconds = std::max(static_cast<float>(time_of(key) / rate_), 0.0f);
            if (!times.empty() && seconds <= times.back()) {
                values.resize(values.size() - values.size() / times.size());
            } else {
                times.push_back(seconds);
            }
            append_key(values, key);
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
            const std::vector<WeightsKey> whole = whole_keys(*keys, gltf.meshes[mesh].weights);
            converter.add_channel(node->second, "weights", std::span(whole), TINYGLTF_TYPE_SCALAR);
        }
    }
    gltf.animations.push_back(std::move(converter.animation));
}

} // namespace benday
