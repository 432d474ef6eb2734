#include "benday/app/frame_loop.hpp"
#include "benday/platform/window.hpp"
#include "benday_tool/dials.hpp"
#include "benday_tool/viewer.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <chrono>
#include <cmath>

namespace benday::tool {
namespace {

constexpr float panel_width = 340;

/// A narrow window is shared, and the panel overlaps the model.
Rect beside_panel(ivec2 size) {
    const float left = std::min(panel_width, std::floor(static_cast<float>(size.x) / 2));
    return {{left, 0}, vec2{size} - vec2{left, 0}};
}

/// The controls beside the model.
class Panel {
public:
    Panel(Viewer& viewer, std::string file) : viewer_(viewer), file_(std::move(file)) {}

    void draw() {
        constexpr float margin = 10;
        ImGui::SetNextWindowPos({margin, margin}, ImGuiCond_Once);
        ImGui::SetNextWindowSize(
            {panel_width - 2 * margin, ImGui::GetIO().DisplaySize.y - 2 * margin}, ImGuiCond_Once);
        if (ImGui::Begin("benday")) {
            draw_problems();
            draw_model();
            ImGui::Separator();
            draw_files();
            ImGui::BeginChild("settings");
            ImGui::PushItemWidth(-130);
            dials_.edit(viewer_.look);
            ImGui::PopItemWidth();
            ImGui::EndChild();
        }
        ImGui::End();
        viewer_.seconds += is_playing_ ? ImGui::GetIO().DeltaTime : 0;
    }

private:
    void draw_problems() const {
        ImGui::PushStyleColor(ImGuiCol_Text, IM_COL32(190, 20, 20, 255));
        for (const auto& problem : viewer_.problems) {
            ImGui::TextWrapped("%s", problem.second.c_str());
        }
        ImGui::PopStyleColor();
    }

    void draw_model() {
        ImGui::TextWrapped(
            "%d triangles. Drag to turn, drag with the right button to slide, and scroll to zoom.",
            viewer_.model.triangles());
        if (ImGui::Button("Frame it")) {
            viewer_.reframe();
        }
        const std::vector<Model::Clip>& clips = viewer_.model.clips();
        if (clips.empty()) {
            return;
        }
        ImGui::SameLine();
        ImGui::Checkbox("Play", &is_playing_);
        const std::optional<std::size_t> clip = viewer_.clip;
        if (ImGui::BeginCombo("clip", clip ? clips[*clip].name.c_str() : "At rest")) {
            if (ImGui::Selectable("At rest")) {
                viewer_.clip.reset();
            }
            for (std::size_t index = 0; index < clips.size(); ++index) {
                if (ImGui::Selectable((clips[index].name + "##" + std::to_string(index)).c_str())) {
                    viewer_.clip = index;
                }
            }
            ImGui::EndCombo();
        }
        if (clip && clips[*clip].seconds > 0) {
            float moment = glm::mod(viewer_.seconds, clips[*clip].seconds);
            if (ImGui::SliderFloat("time", &moment, 0, clips[*clip].seconds)) {
                viewer_.seconds = moment;
            }
        }
    }

    void draw_files() {
        ImGui::AlignTextToFramePadding();
        ImGui::TextUnformatted("Start from");
        for (const std::string_view name : look_names) {
            ImGui::SameLine();
            if (ImGui::Button(std::string(name).c_str())) {
                viewer_.look = built_in_look(name);
            }
        }
        std::error_code unreadable;
        ImGui::InputText("##file", &file_);
        ImGui::SameLine();
        if (ImGui::Button(std::filesystem::exists(file_, unreadable) ? "Replace" : "Save")) {
            viewer_.save_look(file_);
            saved_at_ = ImGui::GetTime();
        }
        const bool has_just_saved =
            ImGui::GetTime() - saved_at_ < 2 && !viewer_.problems.contains("saving");
        ImGui::TextDisabled(has_just_saved ? "Saved." : "Point at a setting to have it explained.");
    }

    Viewer& viewer_;
    Dials dials_;
    std::string file_;
    double saved_at_ = -100;
    bool is_playing_ = true;
};

/// The model, and the panel beside it.
class ViewerScreen : public Screen {
public:
    ViewerScreen(Viewer& viewer, Renderer& renderer, std::string look_file)
        : viewer_(viewer), renderer_(renderer), panel_(viewer, std::move(look_file)) {}

    void update(const Signals& signals, double seconds) override {
        constexpr double seconds_between_checks = 0.15;
        if (signals.quit) {
            close();
        }
        seconds_to_check_ -= seconds;
        if (seconds_to_check_ <= 0) {
            viewer_.reload_what_changed(renderer_);
            seconds_to_check_ = seconds_between_checks;
        }
    }

    void draw(const Frame& frame) override {
        panel_.draw();
        Dials::steer(viewer_.stand.orbit);
        viewer_.fill(frame.scene, beside_panel(frame.scene.size));
    }

private:
    Viewer& viewer_;
    Renderer& renderer_;
    Panel panel_;
    double seconds_to_check_ = 0;
};

/// Dear ImGui reads the devices here, and draws over the scene.
class ViewerLoop : public FrameLoop {
public:
    ViewerLoop(const Arguments& arguments, Viewer& viewer, ivec2 size,
               std::optional<Quality> quality)
        : viewer_(viewer), window_({.title = "benday: " + arguments.model, .size = size}),
          renderer_(quality.value_or(suitable_quality())) {
        const std::string usual_file = arguments.look_file().value_or("look.toml").string();
        screens().push<ViewerScreen>(viewer, renderer_,
                                     arguments.output.empty() ? usual_file : arguments.output);
    }

    ~ViewerLoop() override {
        screens().clear();
    }

    ViewerLoop(const ViewerLoop&) = delete;
    ViewerLoop& operator=(const ViewerLoop&) = delete;

private:
    Signals poll(double /*seconds*/) override {
        return {.quit = !Dials::begin()};
    }

    Frame begin_frame() override {
        scene_.clear();
        scene_.size = window_.pixel_size();
        canvas_.begin(scene_);
        return {.scene = scene_, .canvas = canvas_, .locale = no_texts_};
    }

    void present() override {
        viewer_.render(renderer_, scene_);
        renderer_.present();
        Dials::end();
        window_.swap();
    }

    std::chrono::milliseconds shortest_frame() const override {
        return std::chrono::milliseconds(8);
    }

    Viewer& viewer_;
    Window window_;
    Renderer renderer_;
    Canvas canvas_{std::filesystem::path()};
    Locale no_texts_;
    Scene scene_;
};

} // namespace

Output view(const Arguments& arguments) {
    const ivec2 size = command_line::parse_size(arguments.size.value_or("1280x720"));
    const Quality asked = command_line::parse_quality(arguments.quality.value_or("high"));
    command_line::require_ending("-o", arguments.output, "TOML");
    const vec2 room = beside_panel(size).size;
    Viewer viewer(arguments, room.x / room.y);

    return command_line::in_window([&] {
        ViewerLoop(arguments, viewer, size, arguments.quality ? std::optional(asked) : std::nullopt)
            .run();
    });
}

} // namespace benday::tool
