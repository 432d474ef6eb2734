#include "oddjobs/jobs/wobble_league/hazards/train.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"
#include "oddjobs/jobs/wobble_league/view/hazards/hazard_view.hpp"

namespace oddjobs::wobble_league {
namespace {

/// A level crossing's post, and its pair of lamps.
MeshRef make_signal() {
    MeshBuilder mesh;
    mesh.rod({.to = {0, 2.6f, 0}, .radius = 0.09f, .colour = palette::white});
    mesh.box({.at = {0, 1.4f, 0.1f}, .size = {1.3f, 0.6f, 0.16f}, .colour = material::rubber});
    for (const float roll : {-35.0f, 35.0f}) {
        const auto crossed = mesh.place({.at = {0, 2.5f, 0.1f}, .roll = roll});
        mesh.box({.at = {0, -0.1f, 0}, .size = {1.3f, 0.2f, 0.08f}, .colour = palette::yellow});
    }
    return mesh.build();
}

MeshRef make_signal_lamp() {
    MeshBuilder mesh;
    art::add_disc(mesh, {}, vec2{0.25f}, material::bright_red);
    return mesh.build();
}

/// The train itself takes paint, so the arena draws it.
class SignalsView : public HazardView {
public:
    explicit SignalsView(const State& state) : state_(state) {}

    void draw(benday::Scene& scene, std::span<const vec3> /*tips*/) const override {
        for (const float side : art::both_sides) {
            const vec3 foot{1.7f * side, 0, -9.2f};
            art::add_part(scene, signal_, Placement{.at = foot}.matrix());
            if (!state_.dangers.empty()) {
                const vec3 lamp =
                    foot + vec3{std::copysign(0.33f, art::wave(2 * scene.seconds)), 1.7f, 0.2f};
                art::add_part(scene, lamp_, Placement{.at = lamp}.matrix(),
                              {.surface = benday::Surface::glowing});
            }
        }
    }

private:
    const State& state_;
    MeshRef signal_ = make_signal();
    MeshRef lamp_ = make_signal_lamp();
};

} // namespace

std::unique_ptr<HazardView> make_signals_view(const State& state) {
    return std::make_unique<SignalsView>(state);
}

} // namespace oddjobs::wobble_league
