#include "oddjobs/jobs/wobble_league/sports/soccer.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::Finish;
using art::MeshBuilder;

void add_lines(MeshBuilder& mesh, const Plan& plan) {
    constexpr float width = 0.17f;
    const std::vector<vec2> circle = benday::circle_points({}, 2.9f, 28);
    for (std::size_t corner = 0; corner < circle.size(); ++corner) {
        add_floor_line(mesh, plan, {circle[corner], circle[(corner + 1) % circle.size()]}, width,
                       palette::white);
    }
    for (const int team : {0, 1}) {
        const float side = team == 0 ? -1 : 1;
        const std::array<vec2, 4> box{{{goal_line * side, -3.6f},
                                       {8.4f * side, -3.6f},
                                       {8.4f * side, 3.6f},
                                       {goal_line * side, 3.6f}}};
        for (std::size_t corner = 1; corner < box.size(); ++corner) {
            add_floor_line(mesh, plan, {box.at(corner - 1), box.at(corner)}, width, palette::white);
        }
        const Zone mouth{{(goal_line + goal_depth / 2) * side, 0},
                         {goal_depth / 2, goal_half_width}};
        mesh.patch(mouth.corners(), 2 * art::coat, mix(team_colour(team), palette::white, 0.45f));
    }
}

/// The east one. Its posts stand on the hoardings.
void add_goal(MeshBuilder& mesh, Colour colour) {
    const auto placed = mesh.place({.at = {goal_line + 0.15f, 0, 0}});
    const auto add_bar = [&](vec3 from, vec3 to, float radius, Finish finish) {
        mesh.rod({.from = from,
                  .to = to,
                  .radius = radius,
                  .colour = finish == Finish::inked ? colour : palette::white,
                  .finish = finish,
                  .sides = finish == Finish::inked ? 6 : 3});
    };
    constexpr vec3 top{0, crossbar_height, 0};
    constexpr vec3 back_top{goal_depth, crossbar_height, 0};
    constexpr vec3 back_foot{goal_depth, 0, 0};
    constexpr vec3 across{0, 0, goal_half_width + 0.15f};
    add_bar(top - across, top + across, 0.16f, Finish::inked);
    add_bar(back_top - across, back_top + across, 0.08f, Finish::inked);
    for (const vec3 end : {-across, across}) {
        add_bar(end, end + top, 0.16f, Finish::inked);
        add_bar(end + top, end + back_top, 0.08f, Finish::inked);
        add_bar(end + back_top, end + back_foot, 0.08f, Finish::inked);
        mesh.ball({.at = end + top, .radii = vec3{0.27f}, .colour = palette::white, .sides = 7});
    }
    for (const float z : art::spread(8, 2 * across.z)) {
        add_bar(back_top + vec3{0, 0, z}, back_foot + vec3{0, 0, z}, 0.03f, Finish::plain);
    }
    for (const float share : art::spread(5, 1)) {
        const vec3 knot = glm::mix(back_top, back_foot, share + 0.5f);
        add_bar(knot - across, knot + across, 0.03f, Finish::plain);
    }
}

void add_hoardings(MeshBuilder& mesh, const Plan& plan, Colour colour) {
    for (const std::vector<vec2>& wing : goal_wings(plan)) {
        const auto [north, south] =
            std::ranges::minmax(wing, {}, [](vec2 corner) { return corner.y; });
        const int boards = std::max(static_cast<int>((south.y - north.y) / 1.1f), 1);
        const float length = (south.y - north.y) / static_cast<float>(boards);
        for (int board = 0; board < boards; ++board) {
            const vec2 place{goal_line + 0.15f,
                             north.y + length * (static_cast<float>(board) + 0.5f)};
            mesh.box({.at = raised(place),
                      .size = {0.3f, 0.9f + plan.ground_at(place).value_or(0), length},
                      .colour = board % 2 == 0 ? colour : palette::white});
        }
        const float z = std::copysign(goal_half_width + 0.15f, north.y);
        mesh.box({.at = {goal_line + goal_depth / 2 + 0.2f, 0, z},
                  .size = {goal_depth, 0.7f, 0.28f},
                  .colour = palette::white});
    }
}

class SoccerView : public SportView {
public:
    explicit SoccerView(const State& state) : state_(state) {
        MeshBuilder mesh;
        add_lines(mesh, state.plan());
        lines_ = mesh.build();
        for (const int team : {0, 1}) {
            const auto mirrored = art::on_side(mesh, team == 0 ? -1 : 1);
            add_goal(mesh, team_colour(team));
            add_hoardings(mesh, state.plan(), team_colour(team));
        }
        goals_ = mesh.build();
    }

    void draw(const benday::Frame& frame, const Troupe& /*troupe*/) override {
        frame.scene.things.push_back({.mesh = lines_, .surface = benday::Surface::ground});
        frame.scene.things.push_back({.mesh = goals_});
    }

    /// The goal that is in danger.
    void add_landmarks(std::vector<vec3>& points) const override {
        for (const Ball& ball : state_.balls) {
            points.emplace_back(ball.is_away ? 0
                                             : std::clamp(3 * state_.centre_of(ball).x,
                                                          -half_pitch.x, half_pitch.x),
                                0, 0);
        }
    }

private:
    const State& state_;
    benday::MeshRef lines_;
    benday::MeshRef goals_;
};

} // namespace

std::unique_ptr<SportView> make_soccer_view(const State& state) {
    return std::make_unique<SoccerView>(state);
}

} // namespace oddjobs::wobble_league
