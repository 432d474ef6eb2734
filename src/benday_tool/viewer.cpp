#include "benday_tool/viewer.hpp"

#include "benday/scene/look_file.hpp"
#include "command_line/outputs.hpp"

#include <fmt/core.h>

#include <utility>

namespace benday::tool {

Viewer::Viewer(const Arguments& arguments, float aspect)
    : look(arguments.chosen_look()), model(arguments.open_model()), clip(arguments.clip_of(model)),
      seconds(arguments.seconds()),
      stand(arguments.parts_through(model, clip), arguments.aim(model.origin()), aspect),
      arguments_(arguments), aspect_(aspect), model_watch_(model.files()) {
    if (const std::optional<std::filesystem::path> file = arguments.look_file()) {
        look_watch_ = Watch({*file});
    }
    if (arguments.shaders) {
        shader_watch_ = Watch({*arguments.shaders});
    }
}

void Viewer::reload_what_changed(Renderer& renderer) {
    if (model_watch_.has_changed()) {
        attempt("model", [&] { reload_model(); });
    }
    if (look_watch_.has_changed()) {
        attempt("look", [&] { look = arguments_.chosen_look(); });
    }
    const bool is_first = !std::exchange(has_read_shaders_, true);
    if (arguments_.shaders && (shader_watch_.has_changed() || is_first)) {
        attempt("shaders", [&] { reload_shaders(renderer); });
    }
}

void Viewer::fill(Scene& scene, const Rect& area) {
    aspect_ = area.size.x / area.size.y;
    scene.look = look;
    scene.seconds = seconds;
    stand.draw(scene, parts());
    scene.viewports.front().area = area;
}

void Viewer::render(Renderer& renderer, const Scene& scene) {
    try {
        renderer.draw(scene);
    } catch (const Error& problem) {
        // A slider can call for a variant of a shader that had not been tried.
        if (shaders_.empty()) {
            throw;
        }
        problems["shaders"] = problem.what();
        shaders_.clear();
        use_shaders(renderer, shaders_);
    }
}

void Viewer::reframe() {
    stand = Stand(arguments_.parts_through(model, clip), arguments_.aim(model.origin()), aspect_);
    stand.use_shaders(shaders_);
}

void Viewer::save_look(const std::filesystem::path& file) {
    attempt("saving", [&] {
        command_line::require_output(file, model.files());
        const TomlFile wanted = look_as_file(look);
        if (file != arguments_.look_file() || !std::filesystem::exists(file)) {
            write_file(file, wanted.text());
            return;
        }
        const TomlFile stored = look_as_file(load_look(file));
        TomlFile own(file);
        for (const std::string& key : wanted.keys()) {
            if (wanted.literal(key) != stored.literal(key)) {
                own.set(key, wanted.literal(key));
            }
        }
        write_file(file, own.text());
        look_watch_ = Watch({file});
    });
}

std::vector<ModelPart> Viewer::parts() const {
    return model.parts(arguments_.pose_of(model, clip, seconds));
}

void Viewer::attempt(const std::string& what, const std::function<void()>& work) {
    try {
        work();
        problems.erase(what);
    } catch (const Error& problem) {
        problems[what] = problem.what();
        fmt::print(stderr, "benday: {}\n", problem.what());
    }
}

void Viewer::reload_model() {
    model = arguments_.open_model();
    model_watch_ = Watch(model.files());
    if (clip >= model.clips().size()) {
        clip.reset();
    }
    const Orbit kept = stand.orbit;
    reframe();
    stand.orbit.yaw = kept.yaw;
    stand.orbit.pitch = kept.pitch;
    stand.orbit.distance = kept.distance;
}

/// A file that is new is compiled only when it is first drawn with, so a small frame tries it.
void Viewer::reload_shaders(Renderer& renderer) {
    const ShaderFiles files = read_shader_files(arguments_.shaders.value_or(""));
    try {
        use_shaders(renderer, files);
        Scene trial{.size = ivec2{64}, .look = look};
        stand.draw(trial, parts());
        renderer.draw(trial);
    } catch (const Error&) {
        use_shaders(renderer, shaders_);
        throw;
    }
    shaders_ = files;
}

void Viewer::use_shaders(Renderer& renderer, const ShaderFiles& files) {
    renderer.set_shader_files(files);
    stand.use_shaders(files);
}

} // namespace benday::tool
