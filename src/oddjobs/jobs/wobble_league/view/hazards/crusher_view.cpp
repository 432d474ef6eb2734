#include "oddjobs/jobs/wobble_league/hazards/crusher.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"
#include "oddjobs/jobs/wobble_league/view/hazards/hazard_view.hpp"

namespace oddjobs::wobble_league {
namespace {

constexpr Colour machine = rgb(0xffb42a);
constexpr float magnet_over_tip = 3.7f; ///< It holds an animal by the head.

/// About the middle of its underside. Its ram reaches out of the picture.
MeshRef make_press() {
    const vec2 size = 2.0f * crusher_bed.half_size;
    const float front = size.y / 2 + art::coat;
    MeshBuilder mesh;
    mesh.box({.size = raised(size, 0.5f), .colour = material::steel});
    mesh.box({.at = {0, 0.5f, 0},
              .size = raised(size, 1.7f),
              .colour = machine,
              .top_scale = {0.8f, 1}});
    mesh.rod({.from = {0, 2, 0},
              .to = {0, 26, 0},
              .radius = 0.6f,
              .colour = material::steel,
              .sides = 8});
    for (const float x : art::spread(6, size.x)) {
        mesh.face({{x - 0.3f, 0.5f, front}, {x, 0, front}, {x + 0.3f, 0.5f, front}},
                  palette::white);
    }
    for (const float side : art::both_sides) {
        art::add_disc(mesh, {0.8f * side, 1.3f, front}, {0.42f, 0.34f}, palette::white);
        art::add_disc(mesh, {0.72f * side, 1.2f, front + art::coat}, vec2{0.17f}, palette::ink);
        art::add_stroke(mesh, {0.25f * side, 1.45f}, {1.35f * side, 1.85f}, 0.24f,
                        front + 2 * art::coat, palette::ink);
    }
    return mesh.build();
}

/// A horseshoe, about the middle between its poles, on a cable that reaches out of the picture.
MeshRef make_magnet() {
    MeshBuilder mesh;
    for (const float side : art::both_sides) {
        const auto mirrored = art::on_side(mesh, side);
        mesh.box({.at = {0.8f, 0, 0}, .size = {0.7f, 0.5f, 0.7f}, .colour = palette::white});
        mesh.box({.at = {0.8f, 0.5f, 0}, .size = {0.7f, 0.8f, 0.7f}, .colour = palette::red});
        mesh.prism({.outline = {{0.45f, 1.3f}, {1.15f, 1.3f}, {0.75f, 2.05f}, {0, 2.3f}, {0, 1.6f}},
                    .depth = 0.7f,
                    .colour = palette::red});
    }
    mesh.rod({.from = {0, 2.2f, 0},
              .to = {0, 26, 0},
              .radius = 0.06f,
              .colour = palette::ink,
              .finish = Finish::plain,
              .sides = 4});
    return mesh.build();
}

MeshRef make_field_line() {
    MeshBuilder mesh;
    const std::array<vec2, 4> bolt{{{0, 0}, {0.3f, -0.6f}, {-0.2f, -0.8f}, {0.15f, -1.5f}}};
    for (std::size_t corner = 1; corner < bolt.size(); ++corner) {
        art::add_stroke(mesh, bolt.at(corner - 1), bolt.at(corner), 0.14f, 0, palette::yellow);
    }
    return mesh.build();
}

class CrusherView : public HazardView {
public:
    explicit CrusherView(const State& state) : state_(state) {}

    void draw(benday::Scene& scene, std::span<const vec3> tips) const override {
        // Their shadows would fall far from where they strike, and mislead.
        const benday::Thing style{.is_shadow_baked = true};
        if (const float height = crusher_height(state_); height < crusher_top && !state_.is_over) {
            scene.things.push_back({.mesh = press_,
                                    .transform = Placement{.at = up * (height + 0.15f)}.matrix(),
                                    .is_shadow_baked = true});
        }
        const Placement hanging{.at = tips.front() + up * magnet_over_tip,
                                .roll = 3 * art::wave(scene.seconds / 3)};
        art::add_part(scene, magnet_, hanging.matrix(), style);
        const Grabber::Step step = state_.grabbers.front().step;
        for (const float side : art::both_sides) {
            if (step != Grabber::Step::idling && step != Grabber::Step::sinking) {
                const float flicker = art::wave(9 * scene.seconds) * side > 0 ? 1 : 0.6f;
                const Placement sparking{.at = {0.8f * side, 0, 0.4f}, .scale = vec3{flicker}};
                art::add_part(scene, field_line_, hanging.matrix() * sparking.matrix(),
                              {.surface = benday::Surface::glowing});
            }
        }
    }

private:
    const State& state_;
    MeshRef press_ = make_press();
    MeshRef magnet_ = make_magnet();
    MeshRef field_line_ = make_field_line();
};

} // namespace

std::unique_ptr<HazardView> make_crusher_view(const State& state) {
    return std::make_unique<CrusherView>(state);
}

} // namespace oddjobs::wobble_league
