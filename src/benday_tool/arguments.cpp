#include "benday_tool/arguments.hpp"

#include "benday/core/text.hpp"
#include "benday/scene/look_file.hpp"
#include "command_line/outputs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday::tool {
namespace {

using command_line::as_usage;
using command_line::parse_number;

std::optional<vec3> parse_point(std::string_view option, const std::optional<std::string>& text,
                                glm::dvec3 origin) {
    constexpr float farthest = 1e9f;
    if (!text) {
        return std::nullopt;
    }
    const std::vector<std::string_view> words = split(*text, ", ");
    if (words.size() != 3) {
        throw UsageError(fmt::format("{} must read like 4,2.5,-1, not {}", option, excerpt(*text)));
    }
    vec3 point{};
    for (int axis = 0; axis < 3; ++axis) {
        point[axis] = parse_number(option, words[axis], -farthest, farthest);
    }
    return glm::dvec3{point} - origin;
}

} // namespace

std::optional<std::filesystem::path> Arguments::look_file() const {
    if (look && look->find_first_of("./") != std::string::npos) {
        return *look;
    }
    return std::nullopt;
}

void Arguments::require_output(const Model& read) const {
    std::vector<std::filesystem::path> inputs = read.files();
    if (const std::optional<std::filesystem::path> own_look = look_file()) {
        inputs.push_back(*own_look);
    }
    command_line::require_output(output, inputs);
}

Look Arguments::chosen_look() const {
    const std::optional<std::filesystem::path> file = look_file();
    Look chosen = file
                      ? load_look(*file)
                      : as_usage([&] { return built_in_look(look.value_or("comic")); }, "--look: ");
    for (const std::string_view change : changes) {
        const std::size_t sign = change.find('=');
        if (sign == std::string_view::npos) {
            throw UsageError(
                fmt::format("--set must read like ink.width=3, not {}", excerpt(change)));
        }
        as_usage([&] { change_look(chosen, change.substr(0, sign), change.substr(sign + 1)); },
                 "--set: ");
    }
    return chosen;
}

Aim Arguments::aim(glm::dvec3 origin) const {
    const Aim chosen{.eye = parse_point("--eye", eye, origin),
                     .target = parse_point("--target", target, origin),
                     .field_of_view = parse_number("--fov", field_of_view.value_or("30"), 1, 150)};
    if (chosen.eye && chosen.eye == chosen.target) {
        throw UsageError("--eye and --target must be two places");
    }
    return chosen;
}

float Arguments::seconds() const {
    return parse_number("--time", time.value_or("0"), 0, 100'000);
}

std::optional<std::size_t> Arguments::clip_of(const Model& animated, bool wants_motion) const {
    if (clip) {
        return animated.find_clip(*clip);
    }
    return (time || wants_motion) && !animated.clips().empty() ? std::optional<std::size_t>(0)
                                                               : std::nullopt;
}

Model Arguments::open_model() const {
    const Model opened(model, {.is_crisp = crisp});
    for (const std::string& note : opened.notes()) {
        print_note(note);
    }
    for (const std::string& name : hidden) {
        ModelPose pose = opened.rest();
        opened.hide(pose, name);
        if (opened.triangles(pose) == opened.triangles()) {
            print_note(fmt::format("hiding {} changes nothing, since no mesh lies within it",
                                   excerpt(name)));
        }
    }
    if (opened.triangles(pose_of(opened, std::nullopt, 0)) == 0) {
        throw Error(model, "all of it is hidden");
    }
    return opened;
}

ModelPose Arguments::pose_of(const Model& posed, std::optional<std::size_t> playing,
                             float moment) const {
    ModelPose pose = playing ? posed.pose(*playing, moment) : posed.rest();
    for (const std::string& name : hidden) {
        posed.hide(pose, name);
    }
    return pose;
}

std::vector<ModelPart> Arguments::parts_through(const Model& posed,
                                                std::optional<std::size_t> playing) const {
    // A large model is looked at in fewer poses.
    constexpr int most_steps = 60;
    const int steps =
        playing ? std::clamp(most_model_triangles / posed.triangles(), 4, most_steps) : 0;
    const float length = playing ? posed.clips()[*playing].seconds : 0;
    std::vector<ModelPart> all;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / std::max(steps, 1);
        const std::vector<ModelPart> parts = posed.parts(pose_of(posed, playing, length * share));
        all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
}

void Arguments::print_note(const std::string& note) const {
    fmt::print(stderr, "benday: note: {}: {}\n", model, note);
}

} // namespace benday::tool
