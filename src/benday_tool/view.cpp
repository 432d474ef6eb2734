#include "benday/platform/window.hpp"
#include "benday_tool/dials.hpp"
#include "benday_tool/viewer.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>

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

void show_in_window(const Arguments& arguments, Viewer& viewer, ivec2 size,
                    std::optional<Quality> quality) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    Window window({.title = "benday: " + arguments.model, .size = size});
    Renderer renderer(quality.value_or(suitable_quality()));
    const std::string usual_file = arguments.look_file().value_or("look.toml").string();
    Panel panel(viewer, arguments.output.empty() ? usual_file : arguments.output);
    Clock::time_point next_check;
    while (Dials::begin()) {
        const Clock::time_point now = Clock::now();
        if (now >= next_check) {
            viewer.reload_what_changed(renderer);
            next_check = now + 150ms;
        }
        panel.draw();
        Dials::steer(viewer.stand.orbit);
        viewer.draw(renderer, window.pixel_size(), beside_panel(window.pixel_size()));
        renderer.present();
        Dials::end();
        window.swap();
        std::this_thread::sleep_until(now + 8ms);
    }
}

} // namespace

Output view(const Arguments& arguments) {
    const ivec2 size = command_line::parse_size(arguments.size.value_or("1280x720"));
    const Quality asked = command_line::parse_quality(arguments.quality.value_or("high"));
    command_line::require_ending("-o", arguments.output, "TOML");
    const vec2 room = beside_panel(size).size;
    Viewer viewer(arguments, room.x / room.y);

    return command_line::in_window([&] {
        show_in_window(arguments, viewer, size,
                       arguments.quality ? std::optional(asked) : std::nullopt);
    });
}

} // namespace benday::tool
