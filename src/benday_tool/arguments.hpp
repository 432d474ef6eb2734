#pragma once

#include "benday/assets/model.hpp"
#include "benday/scene/look.hpp"
#include "command_line/program.hpp"
#include "command_line/usage.hpp"

namespace benday::tool {

using command_line::Output;
using command_line::UsageError;

/// Where the user has put the camera, in the model's own space.
struct Aim {
    std::optional<vec3> eye;
    std::optional<vec3> target;
    float field_of_view = 30;
};

/// The command line, as typed. The functions check their part of it, and throw `UsageError`.
struct Arguments {
    std::string model;
    std::string output;
    std::optional<std::string> look;
    std::vector<std::string> changes;
    std::optional<std::string> shaders;
    std::optional<std::string> size;
    std::optional<std::string> quality;
    std::optional<std::string> eye;
    std::optional<std::string> target;
    std::optional<std::string> field_of_view;
    std::optional<std::string> clip;
    std::optional<std::string> time;
    std::optional<std::string> frames;
    std::optional<std::string> turntable;
    std::optional<std::string> sheet;
    std::vector<std::string> hidden;
    std::optional<std::string> texels_per_metre;
    std::optional<std::string> rays;
    std::optional<std::string> reach;
    bool transparent = false;
    bool crisp = false;
    bool force = false;

    /// Empty if `--look` names one that is built in.
    std::optional<std::filesystem::path> look_file() const;

    /// Throws `Error` if the output cannot be written, or is the look's file or one that the model
    /// is made of.
    void require_output(const Model& read) const;

    /// With the changes. Throws `Error` if its file is at fault.
    Look chosen_look() const;

    /// `origin` is the model's.
    Aim aim(glm::dvec3 origin = {}) const;
    float seconds() const;

    /// The first if there is no name, but a time or a wish for motion. Throws `Error` if the model
    /// lacks it.
    std::optional<std::size_t> clip_of(const Model& animated, bool wants_motion = false) const;

    /// Prints its notes, too. Throws `Error` if it lacks a node that is to be hidden.
    Model open_model() const;

    /// At rest if there is no clip, and with the nodes hidden.
    ModelPose pose_of(const Model& posed, std::optional<std::size_t> playing, float moment) const;

    /// The parts of poses all through the clip, for one framing to hold them.
    std::vector<ModelPart> parts_through(const Model& posed,
                                         std::optional<std::size_t> playing) const;

    void print_note(const std::string& note) const;
};

// Each returns the report to print, if it has one, and throws `Error` on a failure.
Output render(const Arguments& arguments);
Output view(const Arguments& arguments);
Output bake(const Arguments& arguments);
Output write_look(const Arguments& arguments);

} // namespace benday::tool
