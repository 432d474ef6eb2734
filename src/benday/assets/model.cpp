#include "benday/assets/model.hpp"

#include "benday/assets/internal/model_contents.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace benday {
namespace {

/// Those with exactly that name, or else those with it in any letter case.
template <typename Named>
std::vector<std::size_t> indices_named(const std::vector<Named>& items, std::string_view name) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> loose;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string& own = items[index].name;
        if (!own.empty() && own.size() == name.size() && lower_case(own) == lower_case(name)) {
            (own == name ? exact : loose).push_back(index);
        }
    }
    return exact.empty() ? loose : exact;
}

template <typename Named>
Error none_named(const Model& model, std::string_view kind, std::string_view name,
                 const std::vector<Named>& items) {
    constexpr std::size_t most_listed = 100;
    std::vector<std::string_view> names;
    for (const Named& each : items) {
        if (!each.name.empty() && names.size() <= most_listed) {
            names.push_back(names.size() < most_listed ? std::string_view(each.name) : "and more");
        }
    }
    const std::string known = names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
    return Error(model.files().front().string(),
                 fmt::format("there is no {} {}; it has {}", kind, excerpt(name), known));
}

std::vector<std::size_t> require_nodes(const Model& model, std::string_view name) {
    std::vector<std::size_t> found = indices_named(model.contents().nodes, name);
    if (found.empty()) {
        throw none_named(model, "node", name, model.contents().nodes);
    }
    return found;
}

} // namespace

Model::Model(const std::filesystem::path& file, ModelOptions options)
    : contents_(std::make_shared<const Contents>(read_model(file, options))) {}

const std::vector<Model::Clip>& Model::clips() const {
    return contents_->clips;
}

std::size_t Model::find_clip(std::string_view name) const {
    if (const std::vector<std::size_t> found = indices_named(clips(), name); !found.empty()) {
        return found.front();
    }
    const int number = parse_int(name).value_or(0);
    if (number < 1 || number > std::ssize(clips())) {
        throw none_named(*this, "clip", name, clips());
    }
    return number - 1;
}

const ModelPose& Model::rest() const {
    return contents_->rest;
}

ModelPose Model::pose(std::size_t clip, float seconds, PlayMode mode) const {
    const float length = clips().at(clip).seconds;
    const bool wraps = mode == PlayMode::looped && length > 0 && seconds != length;
    ModelPose sampled = rest();
    for (const ModelTrack& track : contents_->tracks[clip]) {
        track.apply(sampled, wraps ? glm::mod(seconds, length) : seconds);
    }
    return sampled;
}

ModelPose Model::pose(std::string_view clip, float seconds, PlayMode mode) const {
    return pose(find_clip(clip), seconds, mode);
}

std::size_t Model::find_node(std::string_view name) const {
    return require_nodes(*this, name).front();
}

void Model::hide(ModelPose& pose, std::string_view name) const {
    for (const std::size_t node : require_nodes(*this, name)) {
        pose.nodes.at(node).is_hidden = true;
    }
}

mat4 Model::transform_of(const ModelPose& pose, std::string_view node) const {
    glm::dmat4 transform{1};
    for (int index = static_cast<int>(find_node(node)); index >= 0;
         index = contents_->nodes[index].parent) {
        transform = local_transform(*contents_, pose, index) * transform;
    }
    return transform;
}

mat4 Model::socket(const ModelPose& pose, std::string_view node) const {
    NodePose placed = NodePose::from_matrix(transform_of(pose, node));
    placed.scale = glm::sign(placed.scale);
    return placed.matrix();
}

std::vector<ModelPart> Model::parts(const ModelPose& pose) const {
    std::vector<ModelPart> all;
    for_each_part(*contents_, pose,
                  [&](ModelPart part, PartPlace) { all.push_back(std::move(part)); });
    return all;
}

std::vector<ModelPart> Model::parts() const {
    return parts(rest());
}

std::vector<ModelPart> Model::parts(std::size_t clip, float seconds) const {
    return parts(pose(clip, seconds));
}

int Model::triangles() const {
    return triangles(rest());
}

int Model::triangles(const ModelPose& pose) const {
    const std::vector<bool> is_shown = shown_nodes(*contents_, pose);
    int count = 0;
    for (std::size_t index = 0; index < is_shown.size(); ++index) {
        const ModelNode& node = contents_->nodes[index];
        if (is_shown[index] && node.mesh >= 0) {
            count +=
                contents_->meshes[node.mesh].triangles * static_cast<int>(node.instances.size());
        }
    }
    return count;
}

glm::dvec3 Model::origin() const {
    return contents_->origin;
}

const std::vector<std::string>& Model::notes() const {
    return contents_->source.notes;
}

const std::vector<std::filesystem::path>& Model::files() const {
    return contents_->source.files;
}

const Model::Contents& Model::contents() const {
    return *contents_;
}

} // namespace benday
