#include "oddjobs/art/materials.hpp"
#include "oddjobs/jobs/wobble_league/sports/sumo.hpp"
#include "oddjobs/jobs/wobble_league/view/colours.hpp"
#include "oddjobs/jobs/wobble_league/view/sports/sport_view.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <map>

namespace oddjobs::wobble_league {
namespace {

using art::MeshBuilder;

/// A circle on the floor, in stripes of two colours.
void add_circle(MeshBuilder& mesh, const Plan& plan, float radius, float width,
                std::array<Colour, 2> stripes, int layer) {
    const std::vector<vec2> corners = benday::circle_points({}, radius, 40);
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        const vec2 overlap = (to - from) * (width / radius / 4);
        add_floor_line(mesh, plan, {from - overlap, to + overlap}, width, stripes.at(corner % 2),
                       layer);
    }
}

/// A rope of straw bales. The floor outside it is a dark mat, so that there is no doubt where to
/// stand.
benday::MeshRef make_ring(const Plan& plan, float radius) {
    constexpr float outermost = 7.8f;
    constexpr Colour mat = benday::rgb(0x7a6aa8);
    MeshBuilder mesh;
    for (int band = 0; radius + 0.5f * static_cast<float>(band) < outermost; ++band) {
        add_circle(mesh, plan, radius + 0.3f + 0.5f * static_cast<float>(band), 0.58f, {mat, mat},
                   0);
    }
    const std::vector<vec2> corners =
        benday::circle_points({}, radius + 0.2f, 8 + static_cast<int>(4 * radius));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        if (plan.ground_at((from + to) / 2.0f) == 0.0f) {
            mesh.rod({.from = raised(from, 0.12f),
                      .to = raised(to, 0.12f),
                      .radius = 0.19f,
                      .colour = corner % 2 == 0 ? art::material::straw : palette::paper,
                      .sides = 5});
        }
    }
    return mesh.build();
}

benday::MeshRef make_warning(const Plan& plan, float radius) {
    MeshBuilder mesh;
    add_circle(mesh, plan, radius + 0.2f, 0.3f, {palette::red, palette::white}, 1);
    return mesh.build();
}

class SumoView : public SportView {
public:
    explicit SumoView(const State& state) : state_(state) {}

    /// Where the rope is about to be, a line flashes.
    void draw(const benday::Frame& frame, const Troupe& /*troupe*/) override {
        const float radius = ring_radius(state_);
        frame.scene.things.push_back(
            {.mesh = kept(rings_, radius, make_ring), .surface = benday::Surface::ground});
        const std::optional<float> next = next_ring_radius(state_);
        if (next && (state_.bout_ticks / 10 % 3 != 0 || !frame.shake || !frame.flashes)) {
            frame.scene.things.push_back({.mesh = kept(warnings_, *next, make_warning),
                                          .surface = benday::Surface::glowing});
        }
    }

    void draw_status(const benday::Frame& frame, float /*width*/) const override {
        const bool is_shrinking = next_ring_radius(state_) && state_.phase == Phase::play;
        draw_status_line(frame,
                         frame.locale.text(is_shrinking ? "WOBBLE_SHRINKING" : "WOBBLE_FIRST_TO",
                                           {{"COUNT", state_.tuning.sumo_rounds}}),
                         is_shrinking ? palette::yellow : palette::paper);
        draw_survivors(frame);
    }

    std::optional<benday::Label> badge_for(const benday::Locale& locale, int seat) const override {
        constexpr std::array heat{palette::white, palette::yellow, palette::orange};
        const int damage = state_.animals.at(seat).damage;
        if (damage == 0) {
            return std::nullopt;
        }
        return benday::Label{{{.text = locale.text("DUST_PERCENT", {{"PERCENT", damage}})}},
                             heat.at(std::min(damage / 20, 2))};
    }

    void add_landmarks(std::vector<vec3>& points) const override {
        const float radius = ring_radius(state_);
        points.insert(points.end(), {{0, 0, radius}, {0, 0, -radius}});
    }

private:
    using ByRadius = std::map<float, benday::MeshRef>;

    /// A pip for each animal, which is grey once it is out, and a line for each person who is.
    void draw_survivors(const benday::Frame& frame) const {
        constexpr float spacing = 26;
        const auto count = static_cast<float>(state_.animals.size());
        frame.canvas.card({{0, 44}, {spacing * count + 12, 34}},
                          {.shadow = 3, .see_through = true});
        vec2 pip{6 + spacing / 2, 61};
        for (int team = 0; team < 2; ++team) {
            for (const Animal& animal : state_.animals) {
                if (animal.team == team) {
                    frame.canvas.card(benday::centred(pip, vec2{animal.is_out ? 12.0f : 22.0f}),
                                      {.fill = animal.is_out ? palette::smoke : team_colour(team),
                                       .border = 2,
                                       .shadow = 0,
                                       .corner = animal.is_out ? 6.0f : 11.0f});
                    pip.x += spacing;
                }
            }
        }
        vec2 line{0, 78};
        for (int seat = 0; seat < state_.fixture.teams.seats; ++seat) {
            if (frame.people.at(seat) && state_.animals.at(seat).is_out &&
                state_.phase == Phase::play) {
                const benday::Canvas::Scope placed = frame.canvas.place({.at = line});
                draw_status_line(
                    frame, frame.locale.text("WOBBLE_SITS_OUT", {{"NAME", seat_name(frame, seat)}}),
                    palette::yellow);
                line.y += 34;
            }
        }
    }

    benday::MeshRef kept(ByRadius& meshes, float radius,
                         benday::MeshRef (*make)(const Plan&, float)) const {
        benday::MeshRef& mesh = meshes[radius];
        mesh = mesh ? mesh : make(state_.plan(), radius);
        return mesh;
    }

    const State& state_;
    ByRadius rings_;
    ByRadius warnings_;
};

} // namespace

std::unique_ptr<SportView> make_sumo_view(const State& state) {
    return std::make_unique<SumoView>(state);
}

} // namespace oddjobs::wobble_league
