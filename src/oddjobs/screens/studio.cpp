#include "oddjobs/screens/studio.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/art/wardrobe.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddjobs {
namespace {

/// Someone who waits: they look about, stroll a step and back, and then strike the next pose.
art::FigurePose fidgeting(float seconds, bool is_waving) {
    constexpr float cycle_seconds = 7;
    constexpr std::array poses{art::Gesture::point, art::Gesture::whack, art::Gesture::kneel,
                               art::Gesture::carry_overhead, art::Gesture::throw_it};
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;
    const float within = std::fmod(seconds, cycle_seconds);
    art::FigurePose pose{.yaw = 22 * std::sin(0.9f * seconds), .seconds = seconds};
    if (is_waving) {
        pose.gesture = art::Gesture::cheer;
        pose.at.y = 0.35f * std::abs(std::sin(9 * seconds));
    } else if (within > 2 && within < 4) {
        const float share = benday::ease_in_out((within - 2) / 2);
        pose.at = {0.15f * (1 - std::cos(full_turn * share)), 0,
                   0.45f * std::sin(full_turn * share)};
        pose.yaw += 360 * share;
        pose.pace = 0.6f * benday::hop((within - 2) / 2);
        pose.metres_walked = 5 * share;
    } else if (within > 5 && within < 6.4f) {
        pose.gesture = poses.at(static_cast<std::size_t>(seconds / cycle_seconds) % poses.size());
        pose.progress = (within - 5) / 1.4f;
    }
    return pose;
}

} // namespace

benday::Camera camera_on(const benday::Orbit& orbit, float field_of_view) {
    return {.eye = orbit.eye(), .target = orbit.target, .field_of_view = field_of_view};
}

void Studio::draw_line_up(const benday::Frame& frame, benday::SeatSet present,
                          benday::SeatSet waving, float seconds) {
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
            art::FigurePose pose = fidgeting(seconds + 2.9f * place, waving[seat]);
            pose.at.x += (place - 1.5f) * spacing;
            add_worker(scene, frame.costumes, seat, pose);
        }
    }
}

void Studio::draw_portrait(const benday::Frame& frame, const Costumes& costumes, int seat,
                           float seconds) {
    frame.scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 1.5f, 0}, .distance = 24, .pitch = 12}, 9),
         .area = frame.area.value_or(frame.scene.whole()),
         .background = palette::glass});
    frame.scene.things.push_back({.mesh = pavement_});
    add_worker(frame.scene, costumes, seat, fidgeting(seconds, false));
}

void Studio::draw_chase(const benday::Frame& frame, float seconds) {
    struct Runner {
        benday::vec3 at;
        art::Gesture gesture;
        float leap;
    };

    constexpr std::array<Runner, benday::most_seats> runners{
        {{{-0.85f, 0, 1.2f}, art::Gesture::point, 0.15f},
         {{1.0f, 0, 0.8f}, art::Gesture::whack, 0.2f},
         {{-2.75f, 0, -0.2f}, art::Gesture::cheer, 0.7f},
         {{2.9f, 0, -0.4f}, art::Gesture::flinch, 0.45f}}};
    benday::Scene& scene = frame.scene;
    const benday::Rect area = frame.area.value_or(scene.whole());
    // Whatever the picture's shape, all four are in it.
    const float field_of_view = std::max(30.0f, 58 * area.size.y / area.size.x);
    const bool is_whole = area.size.x < 1.9f * area.size.y;
    scene.viewports.push_back({.camera = camera_on({.target = {0, is_whole ? 1.9f : 1.2f, 0},
                                                    .distance = is_whole ? 11.0f : 8.6f,
                                                    .pitch = 4},
                                                   field_of_view),
                               .area = area,
                               .background = palette::yellow});
    scene.things.push_back(
        {.mesh = sunburst_,
         .transform = benday::Placement{.at = {0, 1.5f, -6}, .roll = 7 * seconds}.matrix()});
    for (int seat = 0; seat < benday::most_seats; ++seat) {
        const Runner& runner = runners.at(seat);
        const float own = seconds + 0.31f * static_cast<float>(seat + 1);
        add_worker(
            scene, frame.costumes, seat,
            {.at = runner.at + benday::vec3{0, runner.leap * std::abs(std::sin(3.4f * own)), 0},
             .yaw = -7 * runner.at.x,
             .metres_walked = 6 * own,
             .pace = 1,
             .lean = 4 * runner.at.x,
             .gesture = runner.gesture,
             .progress = std::fmod(0.8f * own, 1.0f),
             .seconds = own});
    }
}

void Studio::draw_podium(const benday::Frame& frame,
                         const std::array<int, benday::most_seats>& places, float seconds) {
    benday::Scene& scene = frame.scene;
    const benday::Rect area = frame.area.value_or(scene.whole());
    scene.viewports.push_back(
        {.camera = camera_on({.target = {0, 2.5f, 0}, .distance = 24, .pitch = 8},
                             std::max(14.0f, 23 * area.size.y / area.size.x)),
         .area = area,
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
        add_worker(scene, frame.costumes, seat,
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
        dressed = {costume, art::make_figure(art::dressed(seat, costume))};
    }
    art::add_figure(scene, dressed.figure, pose, {});
    scene.blobs.push_back({pose.at, 0.7f});
    return dressed.figure;
}

void Studio::add_garage(benday::Scene& scene) const {
    scene.things.push_back({.mesh = garage_, .surface = benday::Surface::ground});
}

} // namespace oddjobs
