#include "benday_tool/dials.hpp"

#include "benday/assets/image.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace benday::tool {
namespace {

/// Shows whichever kind of value a setting has.
struct Control {
    void operator()(bool* value) const {
        ImGui::Checkbox(label, value);
    }

    void operator()(int* value) const {
        ImGui::SliderInt(label, value, static_cast<int>(least), static_cast<int>(most), "%d",
                         ImGuiSliderFlags_AlwaysClamp);
    }

    void operator()(float* value) const {
        slide(value, 1);
    }

    template <int Count>
    void operator()(glm::vec<Count, float>* value) const {
        slide(&value->x, Count);
    }

    void operator()(Colour* value) const {
        glm::vec4 shares = glm::vec4{value->red, value->green, value->blue, value->alpha} / 255.0f;
        if (ImGui::ColorEdit4(label, &shares.x, ImGuiColorEditFlags_DisplayHex)) {
            *value = with_opacity(to_colour(shares), shares.a);
        }
    }

    void slide(float* values, int count) const {
        ImGui::SliderScalarN(label, ImGuiDataType_Float, values, count, &least, &most,
                             most < 1 ? "%.4f" : "%.2f", ImGuiSliderFlags_AlwaysClamp);
    }

    const char* label = nullptr;
    float least = 0;
    float most = 0;
};

} // namespace

Dials::Dials() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::StyleColorsLight();
    ImGui_ImplSDL2_InitForOpenGL(SDL_GL_GetCurrentWindow(), SDL_GL_GetCurrentContext());
    int profile = 0;
    SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
    ImGui_ImplOpenGL3_Init(profile == SDL_GL_CONTEXT_PROFILE_ES ? "#version 300 es"
                                                                : "#version 330 core");
    SDL_StartTextInput();
}

Dials::~Dials() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

bool Dials::begin() {
    bool is_open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        ImGui_ImplSDL2_ProcessEvent(&event);
        const bool is_escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
        if (event.type == SDL_QUIT || (is_escape && !ImGui::GetIO().WantTextInput)) {
            is_open = false;
        }
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    return is_open;
}

void Dials::end() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Dials::steer(Orbit& orbit) {
    constexpr float degrees_a_picture = 240;
    constexpr float zoom_a_notch = 0.9f;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.WantCaptureMouse) {
        return;
    }
    const vec2 moved = vec2{io.MouseDelta.x, io.MouseDelta.y} / io.DisplaySize.y;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        orbit.yaw -= moved.x * degrees_a_picture;
        orbit.pitch = std::clamp(orbit.pitch + moved.y * degrees_a_picture, -89.0f, 89.0f);
    } else if (ImGui::IsMouseDragging(ImGuiMouseButton_Right) ||
               ImGui::IsMouseDragging(ImGuiMouseButton_Middle)) {
        const glm::mat3 view{Camera{.eye = orbit.eye(), .target = orbit.target}.view()};
        orbit.target += vec3{-moved.x, moved.y, 0} * view * (orbit.distance / 2);
    }
    orbit.distance =
        std::clamp(orbit.distance * std::pow(zoom_a_notch, io.MouseWheel), 1.0f, 100.0f);
}

void Dials::edit(Look& look) const {
    std::string table;
    bool is_open = false;
    for (const LookSetting& setting : settings_of(look)) {
        const std::string key(setting.key);
        const std::size_t dot = key.find('.');
        if (key.substr(0, dot) != table) {
            table = key.substr(0, dot);
            const bool starts_open = table == "ink" || table == "dots";
            is_open = ImGui::CollapsingHeader(table.c_str(),
                                              starts_open ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        }
        if (is_open) {
            const std::string label = key.substr(dot + 1) + "##" + table;
            std::visit(Control{label.c_str(), setting.least, setting.most}, setting.value);
            if (ImGui::IsItemHovered()) {
                ImGui::SetTooltip("%s", explanations_.comment(key).c_str());
            }
        }
    }
}

} // namespace benday::tool
