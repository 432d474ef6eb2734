#include "oddjobs/jobs/wobble_league/view/podium.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace oddjobs::wobble_league {
namespace {

using art::animals::Mood;
using art::animals::Posture;

constexpr float elbow_room = 1.9f;

/// Between them the steps are as wide as four animals, or a little more for eight.
vec2 step_size_for(const State& state) {
    const float whole = state.animals.size() > benday::most_seats ? 10.4f : 4 * elbow_room;
    return {whole / static_cast<float>(state.fixture.team_count()), 2.6f};
}

/// For first to last. Every step is as tall as the first, and stands in the floor.
constexpr std::array step_heights{1.9f, 1.1f, 0.7f, 0.35f};

/// From 0, which only a winner has. Teams on the same points share one.
int rank_of(const State& state, int team) {
    const auto ahead = std::ranges::count_if(
        state.points, [&](int points) { return points > state.points.at(team); });
    return team == state.winner ? 0 : std::max(static_cast<int>(ahead), 1);
}

/// About the middle of its top.
benday::MeshRef make_step(Colour team, vec2 step_size) {
    constexpr float height = step_heights.front();
    art::MeshBuilder mesh;
    mesh.box({.at = {0, -height, 0}, .size = raised(step_size, height), .colour = palette::paper});
    mesh.box(
        {.at = {0, -0.22f, 0}, .size = raised(step_size + vec2{0, 0.2f}, 0.24f), .colour = team});
    const vec3 badge{0, -0.66f, step_size.y / 2 + art::coat};
    const std::vector<vec2> star = benday::star_points(5, 0.16f, 0.37f);
    for (std::size_t point = 0; point < star.size(); ++point) {
        const vec2 next = star[(point + 1) % star.size()];
        mesh.face({badge, badge - vec3{star[point], 0}, badge - vec3{next, 0}}, team);
    }
    return mesh.build();
}

benday::MeshRef make_cup() {
    art::MeshBuilder mesh;
    mesh.box({.size = {0.55f, 0.18f, 0.55f}, .colour = art::material::bark});
    mesh.lathe(
        {.profile = {{0.22f, 0.18f}, {0.07f, 0.3f}, {0.07f, 0.48f}, {0.3f, 0.65f}, {0.38f, 1.1f}},
         .colour = palette::yellow});
    for (const float side : art::both_sides) {
        mesh.ball({.at = {0.44f * side, 0.88f, 0},
                   .radii = {0.15f, 0.18f, 0.06f},
                   .colour = palette::yellow,
                   .sides = 7});
    }
    return mesh.build();
}

Posture standing(vec3 feet, float seconds, bool cheers, float droop = 0) {
    const float bounce = cheers ? std::abs(art::wave(0.9f * seconds)) : 0;
    const Mood at_rest = droop > 0 ? Mood::dizzy : Mood::keen;
    Posture posture{.feet = feet + up * (0.6f * bounce),
                    .facing = benday::direction_of({0.3f * art::wave(0.13f * seconds), 1}),
                    .squash = cheers ? 0.4f - bounce : 0,
                    .flight = bounce / 2,
                    .seconds = seconds,
                    .mood = cheers ? Mood::happy : at_rest,
                    .head_velocity = {8 * bounce, 0, 0}};
    posture.neck = art::animals::swaying_neck(posture, cheers ? 0.9f : 0.3f, droop);
    return posture;
}

} // namespace

Podium::Podium(const State& state) : state_(state), cup_(make_cup()) {
    for (int team = 0; team < state.fixture.team_count(); ++team) {
        steps_.push_back(make_step(team_colour(team), step_size_for(state)));
    }
}

/// Two teams keep their ends. More stand with the best in the middle.
vec3 Podium::step_of(int team) const {
    const int count = state_.fixture.team_count();
    int slot = 0;
    for (int other = 0; other < count; ++other) {
        slot += std::pair(rank_of(state_, other), other) < std::pair(rank_of(state_, team), team)
                    ? 1
                    : 0;
    }
    slot = slot < 2 ? 1 - slot : slot;
    const float place =
        static_cast<float>(count == 2 ? team : slot) - static_cast<float>(count - 1) / 2;
    return {step_size_for(state_).x * place, step_heights.at(rank_of(state_, team)), 0};
}

vec3 Podium::top() const {
    return step_of(std::max(state_.winner, 0)) + up * 3.5f;
}

void Podium::draw(benday::Scene& scene, const Troupe& troupe, float seconds) const {
    const vec3 sunk = up * (step_heights.front() * (benday::ease_in_out(1.5f * seconds) - 1));
    for (int team = 0; team < state_.fixture.team_count(); ++team) {
        const vec3 top = step_of(team) + sunk;
        const bool has_won = state_.winner == team;
        art::add_part(scene, steps_.at(team), benday::Placement{.at = top}.matrix());
        if (has_won) {
            art::add_part(scene, cup_, benday::Placement{.at = top + vec3{0, 0, 1.05f}}.matrix());
        }
        const auto count =
            static_cast<int>(std::ranges::count(state_.animals, team, &Animal::team));
        const std::vector<float> places = art::spread(count, step_size_for(state_).x);
        auto x = places.begin();
        for (int seat = 0; seat < std::ssize(state_.animals); ++seat) {
            if (state_.team_of(seat) == team) {
                const vec3 feet =
                    raised(on_ground(top), std::max(top.y, 0.0f)) + vec3{*x, 0, -0.3f};
                const float droop = has_won || state_.winner == nobody ? 0 : 0.9f;
                add_animal(scene, troupe.model(seat),
                           standing(feet, seconds + 0.3f * *x++, has_won, droop));
            }
        }
    }
}

benday::Camera Podium::camera(float aspect) {
    constexpr float half_view = 0.268f; // At a metre, of a 30 degree lens.

    constexpr float half_width = 7;
    const benday::Orbit orbit{.target = {0, 3.2f, 0},
                              .distance = std::max(half_width / (half_view * aspect), 21.0f),
                              .pitch = 24};
    return {.eye = orbit.eye(), .target = orbit.target};
}

void draw_line_up(const benday::Frame& frame, std::span<const art::animals::Model> models,
                  benday::SeatSet present, benday::SeatSet cheering, float seconds) {
    constexpr float spacing = 3.3f;
    static const benday::MeshRef lawn = [] {
        art::MeshBuilder mesh;
        mesh.patch(benday::rectangle_points({-12, -3}, {12, 12}), 0, palette::lawn);
        return mesh.build();
    }();
    benday::Scene& scene = frame.scene;
    const benday::Orbit orbit{.target = {0, 2.75f, 0}, .distance = 24, .pitch = 10};
    scene.viewports.push_back(
        {.camera = {.eye = orbit.eye(), .target = orbit.target, .field_of_view = 14.6f},
         .area = frame.area.value_or(scene.whole()),
         .background = palette::glass});
    scene.things.push_back({.mesh = lawn, .surface = benday::Surface::ground});
    for (int seat = 0; seat < std::ssize(models); ++seat) {
        const float x = spacing * (static_cast<float>(seat) - 1.5f);
        if (present[seat]) {
            Posture posture = standing({x, 0, 0}, seconds + x, cheering[seat]);
            posture.facing = benday::direction_of({x < 0 ? 0.5f : -0.5f, 1});
            posture.neck = art::animals::swaying_neck(posture, cheering[seat] ? 0.9f : 0.3f);
            add_animal(scene, models[seat], posture);
            scene.blobs.push_back({{x, 0, 0}, 0.8f});
        }
    }
}

} // namespace oddjobs::wobble_league
