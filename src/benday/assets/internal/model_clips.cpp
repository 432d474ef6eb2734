#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/text.hpp"

#include <algorithm>
#include <map>

namespace benday {
namespace {

using Property = ModelTrack::Property;
using Interpolation = ModelTrack::Interpolation;

/// The two keys about a moment. They are one key before the first and after the last.
struct KeySpan {
    KeySpan(const std::vector<float>& times, float moment) {
        const std::size_t next = std::ranges::upper_bound(times, moment) - times.begin();
        from = next == 0 ? 0 : next - 1;
        to = std::min(next, times.size() - 1);
        seconds = times[to] - times[from];
        share = seconds > 0 ? (moment - times[from]) / seconds : 0;
    }

    std::size_t from = 0;
    std::size_t to = 0;
    float seconds = 0;
    float share = 0;
};

float number_in(const ModelTrack& track, const KeySpan& span, std::size_t component) {
    const auto stored = [&](std::size_t value) {
        return (*track.values)[value * track.width + component];
    };
    const float t = span.share;
    switch (track.interpolation) {
    case Interpolation::step:
        return stored(span.from);
    case Interpolation::linear:
        return glm::mix(stored(span.from), stored(span.to), t);
    case Interpolation::cubic:
        break;
    }
    // A Hermite spline, whose tangents are per second.
    const float eased = t * t * (3 - 2 * t);
    const float leaving = stored(3 * span.from + 2) * t * (1 - t) * (1 - t);
    const float arriving = stored(3 * span.to) * t * t * (t - 1);
    return glm::mix(stored(3 * span.from + 1), stored(3 * span.to + 1), eased) +
           span.seconds * (leaving + arriving);
}

vec3 vector_in(const ModelTrack& track, const KeySpan& span) {
    return {number_in(track, span, 0), number_in(track, span, 1), number_in(track, span, 2)};
}

glm::quat rotation_in(const ModelTrack& track, const KeySpan& span) {
    const auto at_share = [&](float share) {
        KeySpan moved = span;
        moved.share = share;
        return glm::normalize(glm::quat{number_in(track, moved, 3), vector_in(track, moved)});
    };
    return track.interpolation == Interpolation::linear
               ? glm::normalize(glm::slerp(at_share(0), at_share(1), span.share))
               : at_share(span.share);
}

/// Reads each accessor once, however many tracks share it.
class TrackReader {
public:
    explicit TrackReader(const Model::Contents& contents) : contents_(contents) {}

    /// Empty for a channel that moves nothing.
    std::optional<ModelTrack> read(const tinygltf::Animation& animation,
                                   const tinygltf::AnimationChannel& channel) {
        constexpr std::array<std::string_view, 4> paths{"translation", "rotation", "scale",
                                                        "weights"};
        constexpr std::array<std::string_view, 3> modes{"linear", "step", "cubicspline"};
        const std::optional<int> path = find_name(paths, channel.target_path);
        if (!path) {
            return std::nullopt;
        }
        const tinygltf::AnimationSampler& sampler =
            item(animation.samplers, channel.sampler, "sampler");
        const NodePose& node = item(contents_.rest.nodes, channel.target_node, "node");
        const std::array<std::size_t, 4> widths{3, 4, 3, node.weights.size()};
        const ModelTrack track{.node = channel.target_node,
                               .property = static_cast<Property>(*path),
                               .interpolation = static_cast<Interpolation>(require_name(
                                   "an animation's interpolation", sampler.interpolation, modes)),
                               .times = numbers(sampler.input),
                               .values = numbers(sampler.output),
                               .width = widths.at(*path)};
        check(track, sampler);
        return track.times->empty() ? std::nullopt : std::optional(track);
    }

private:
    static void check(const ModelTrack& track, const tinygltf::AnimationSampler& sampler) {
        const std::size_t per_key = track.interpolation == Interpolation::cubic ? 3 : 1;
        if (track.values->size() < track.times->size() * track.width * per_key) {
            throw Error(fmt::format("accessor {} has too few values for its keys", sampler.output));
        }
        if (!std::ranges::is_sorted(*track.times)) {
            throw Error(fmt::format("the times of accessor {} run backward", sampler.input));
        }
    }

    ModelTrack::Numbers numbers(int accessor) {
        ModelTrack::Numbers& kept = read_[accessor];
        if (!kept) {
            kept = std::make_shared<const std::vector<float>>(
                Accessor(contents_.source.gltf, accessor).numbers());
            if (!std::ranges::all_of(*kept, [](float number) { return std::isfinite(number); })) {
                throw Error(fmt::format("accessor {} has a key that is not a number", accessor));
            }
        }
        return kept;
    }

    const Model::Contents& contents_;
    std::map<int, ModelTrack::Numbers> read_;
};

} // namespace

void ModelTrack::apply(ModelPose& pose, float seconds) const {
    const KeySpan span(*times, seconds);
    NodePose& moved = pose.nodes[node];
    switch (property) {
    case Property::translation:
        moved.translation = vector_in(*this, span);
        break;
    case Property::rotation:
        moved.rotation = rotation_in(*this, span);
        break;
    case Property::scale:
        moved.scale = vector_in(*this, span);
        break;
    case Property::weights:
        for (std::size_t target = 0; target < width; ++target) {
            moved.weights[target] = number_in(*this, span, target);
        }
        break;
    }
}

void read_clips(Model::Contents& contents) {
    TrackReader reader(contents);
    for (const tinygltf::Animation& animation : contents.source.gltf.animations) {
        const std::string number = std::to_string(contents.clips.size() + 1);
        Model::Clip clip{animation.name.empty() ? number : animation.name};
        std::vector<ModelTrack>& tracks = contents.tracks.emplace_back();
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (const std::optional<ModelTrack> track = reader.read(animation, channel)) {
                tracks.push_back(*track);
                clip.seconds = std::max(clip.seconds, track->times->back());
            }
        }
        contents.clips.push_back(clip);
    }
}

} // namespace benday
