#include "oddjobs/jobs/sundae_drive/view/hud/road_guide.hpp"

#include "oddjobs/art/modelling.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/sundae_drive/rules/crew.hpp"
#include "oddjobs/jobs/sundae_drive/rules/pitches.hpp"
#include "oddjobs/jobs/sundae_drive/view/hud/label_card.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using benday::Canvas;
using benday::Frame;

/// A chevron that points along +z.
MeshRef make_arrow() {
    benday::MeshBuilder mesh;
    for (const float side : art::both_sides) {
        mesh.patch({{0, 1.3f}, {side * 1.2f, -0.3f}, {side * 1.2f, -1.3f}, {0, 0.3f}}, 0,
                   mix(route_green, palette::mint, 0.6f));
    }
    return mesh.build();
}

void draw_pitch_sign(const Frame& frame, const Glimpse& glimpse) {
    constexpr float nearest = 14;
    const std::optional<Footprint> bay = bay_ahead(glimpse.state);
    if (bay && glimpse.state.truck.body.footprint().to_local(bay->centre).x > nearest &&
        glimpse.sees(bay->centre, 0)) {
        const vec3 over =
            over_ground(glimpse.state, bay->centre, 7.5f + 0.3f * art::wave(glimpse.seconds));
        const Canvas::Scope placed =
            frame.canvas.place({.at = frame.canvas.project(glimpse.viewport, over)});
        frame.canvas.shape({{-11, 20}, {11, 20}, {0, 38}}, {.fill = palette::yellow, .shadow = 0});
        frame.canvas.icon("pitch", {}, 50);
    }
}

/// The needle is where a stop that began now would end, against the bay and its spot.
void draw_slide_meter(const Frame& frame, const State& state, const Footprint& bay,
                      const std::string& key) {
    static constexpr vec2 size{300, 22};
    static constexpr vec2 range{-34, 9}; // Metres past the bay's middle.
    const benday::Vehicle& truck = state.truck.body;
    const auto x_of = [](float metres) {
        return size.x *
               ((std::clamp(metres, range.x, range.y) - range.x) / (range.y - range.x) - 0.5f);
    };
    Canvas& canvas = frame.canvas;
    const Canvas::Scope placed = canvas.place({.at = canvas.size() * vec2{0.5f, 0.3f}});
    canvas.card(benday::centred({}, size + 6.0f), {.fill = palette::paper, .shadow = 3});
    for (const auto& [half, colour] :
         {std::pair(bay.half_size.x, palette::yellow), std::pair(bullseye.x, route_green)}) {
        canvas.fill({{x_of(-half), -size.y / 2}, {x_of(half) - x_of(-half), size.y}}, colour);
    }
    benday::draw_part(canvas, {.key = key}, {-size.x / 2 + 3, 0});
    const float past = sliding_metres(state) - truck.footprint().to_local(bay.centre).x;
    const Canvas::Scope needle = canvas.place({.at = {x_of(past), 0}});
    canvas.shape({{-9, -24}, {9, -24}, {2, 12}, {-2, 12}},
                 {.fill = palette::red, .border = 2.5f, .shadow = 0});
}

} // namespace

RoadGuide::RoadGuide() : arrow_(make_arrow()) {}

void RoadGuide::draw(const Frame& frame, const Glimpse& glimpse, const Route& route) const {
    const State& state = glimpse.state;
    const int driver = seat_at(state, Post::wheel);
    if (driver == nobody || !is_driving(state, driver)) {
        return;
    }
    const std::optional<benday::ButtonNames>& names = frame.people.at(driver);
    if (!names) {
        return;
    }
    add_arrows(frame.scene, glimpse, route);
    draw_pitch_sign(frame, glimpse);
    if (const std::optional<Footprint> bay = bay_to_slide_to(state)) {
        draw_slide_meter(frame, state, *bay, (*names)[benday::Button::dash]);
    } else if (route.turns_round && route.metres() > chunk_metres / 2) {
        const benday::Label label{
            {{.icon = "rotate", .text = frame.locale.text("SUNDAE_PROMPT_TURN")}}};
        draw_label_card(frame.canvas, label,
                        benday::centred(frame.canvas.size() * vec2{0.5f, 0.27f},
                                        card_size(frame.canvas, label)));
    }
}

/// Each lies at a fixed place along its lane, so they hold still as the route is planned anew.
/// They keep out from behind the truck, and tip toward the camera so as to show from afar.
void RoadGuide::add_arrows(Scene& scene, const Glimpse& glimpse, const Route& route) const {
    constexpr float spacing = 8;
    constexpr float to_the_left = 1.9f;
    constexpr float nose_up = 22; // Degrees.
    constexpr vec2 shown{7, 75};  // Metres from the truck.
    const State& state = glimpse.state;
    for (const Route::Leg& leg :
         std::span(route.legs).first(std::min<std::size_t>(route.legs.size(), 2))) {
        for (int index = static_cast<int>(leg.along.x / spacing) + 1;
             spacing * index < leg.along.y - spacing / 2; ++index) {
            Pose pose = leg.passage.lane.at(spacing * index);
            pose.position += offset_between(state.city.origin(), leg.passage.chunk) -
                             benday::right_of(pose.forward) * to_the_left;
            const float away = glm::distance(pose.position, state.truck.body.position);
            const float size = std::min({(away - shown.x) / 4, (shown.y - away) / 10, 1.0f});
            if (size > 0) {
                const vec2 tilt = tilt_on_ground(state, pose, vec2{1});
                const benday::Placement placement{.at = glimpse.standing(pose.position) +
                                                        vec3{0, 0.14f + 0.6f * size, 0},
                                                  .yaw = benday::yaw_toward(pose.forward),
                                                  .pitch = tilt.x - nose_up,
                                                  .roll = tilt.y,
                                                  .scale = vec3{size}};
                art::add_part(scene, arrow_, placement.matrix(),
                              {.surface = benday::Surface::glowing});
            }
        }
    }
}

} // namespace oddjobs::sundae_drive
