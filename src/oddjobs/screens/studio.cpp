#include "oddjobs/screens/studio.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs {

benday::Camera camera_on(const benday::Orbit& orbit, float field_of_view) {
    return {.eye = orbit.eye(), .target = orbit.target, .field_of_view = field_of_view};
}

void Studio::draw_line_up(const benday::Frame& frame, const Costumes& costumes,
                          benday::SeatSet present, benday::SeatSet waving, float seconds) {
    constexpr float spacing = 2.2f;
    constexpr float distance = 24;
    benday::Scene& scene = frame.scene;
    const benday::Rect area = frame.area.value_or(scene.whole());

    // Each figure stands in the middle of a quarter of the panel.
    const float height = benday::most_seats * spacing * area.size.y / area.size.x;
    const float field_of_view = 2 * glm::degrees(std::atan(height / 2 / distance));
    scene.viewports.push_back(
        {.camera =
             camera_on({.target = {0, 1.45f, 0}, .distance = distance, .pitch = 14}, field_of_view),
         .area = area,
         .background = palette::glass});
    scene.things.push_back({.mesh = pavement_});
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const auto place = static_cast<float>(seat);
        if (present[seat]) {
            add_worker(scene, costumes, seat,
                       {.at = {(place - 1.5f) * spacing, 0, 0},
                        .yaw = 22 * std::sin(seconds * 0.9f + 2 * place),
                        .gesture = waving[seat] ? art::Gesture::cheer : art::Gesture::none,
                        .seconds = seconds + 0.37f * place});
        }
    }
}

void Studio::draw_podium(const benday::Frame& frame, const Costumes& costumes,
                         const std::array<int, benday::most_seats>& places, float seconds) {
    benday::Scene& scene = frame.scene;
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 2.5f, 0}, .distance = 24, .pitch = 8}, 14),
         .area = frame.area.value_or(scene.whole()),
         .background = palette::ink});
    constexpr float spacing = 2.2f;
    add_garage(scene);
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const int place = places[seat];
        const float height = 1.6f - 0.42f * static_cast<float>(place);
        benday::MeshRef& step = steps_.at(seat).at(place);
        if (!step) {
            step = art::make_podium_step(palette::seats.at(seat), height);
        }
        const float x = (static_cast<float>(seat) - 1.5f) * spacing;
        scene.things.push_back(
            {.mesh = step, .transform = benday::Placement{.at = {x, 0, 0}}.matrix()});
        const float jump = place == 0 ? 0.25f * std::abs(std::sin(5 * seconds + x)) : 0;
        add_worker(scene, costumes, seat,
                   {.at = {x, height + jump, 0},
                    .yaw = -4 * x,
                    .gesture = place == 0 ? art::Gesture::cheer : art::Gesture::none,
                    .seconds = seconds + x});
    }
}

void Studio::draw_turntable(const benday::Frame& frame, benday::Orbit orbit, float seconds) const {
    orbit.yaw = 32 * std::sin(seconds * 0.5f);
    frame.scene.viewports.push_back({.camera = camera_on(orbit, 20),
                                     .area = frame.area.value_or(frame.scene.whole()),
                                     .background = palette::walls[4]});
    frame.scene.things.push_back({.mesh = turntable_});
}

const art::Figure& Studio::add_worker(benday::Scene& scene, const Costumes& costumes, int seat,
                                      const art::FigurePose& pose) {
    const benday::Costume costume = costumes.at(seat);
    Dressed& dressed = figures_.at(seat);
    if (dressed.costume != costume) {
        dressed = {costume, art::make_figure(art::dressed(seat, costume.skin, costume.colour))};
    }
    art::add_figure(scene, dressed.figure, pose, {});
    scene.blobs.push_back({pose.at, 0.7f});
    return dressed.figure;
}

void Studio::add_garage(benday::Scene& scene) const {
    scene.things.push_back({.mesh = garage_, .surface = benday::Surface::ground});
}

} // namespace oddjobs
