#include "oddjobs/jobs/wobble_league/hazards/stage.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"
#include "oddjobs/jobs/wobble_league/view/hazards/hazard_view.hpp"

namespace oddjobs::wobble_league {
namespace {

/// One of a pair. It reaches from its hinge, at the origin, toward +x.
MeshRef make_leaf(vec2 half_size) {
    constexpr float thickness = 0.14f;
    MeshBuilder mesh;
    mesh.box({.at = {half_size.x / 2, -thickness, 0},
              .size = {half_size.x - 0.04f, thickness, 2 * half_size.y},
              .colour = rgb(0xb9825a)});
    for (const float z : art::spread(2, 2.6f * half_size.y)) {
        art::add_stripe(mesh, {0, z}, {0.8f * half_size.x, z}, 0.18f, art::coat, material::rubber);
    }
    return mesh.build();
}

/// The turntable takes paint, so the arena draws it.
class TrapdoorsView : public HazardView {
public:
    explicit TrapdoorsView(const State& state)
        : state_(state), leaf_(make_leaf(state.plan().trapdoors.front().half_size)) {}

    /// They rattle before they drop.
    void draw(benday::Scene& scene, std::span<const vec3> /*tips*/) const override {
        const float rattle =
            state_.dangers.empty() ? 0 : 5 * std::abs(art::wave(7 * scene.seconds));
        const float swing = trapdoor_swing(state_);
        for (const Zone& trapdoor : state_.plan().trapdoors) {
            for (const float side : art::both_sides) {
                const Placement hinged{
                    .at = raised(trapdoor.centre - vec2{trapdoor.half_size.x * side, 0}),
                    .yaw = side > 0 ? 0.0f : 180.0f,
                    .roll = swing > 0 ? -86 * swing : rattle};
                art::add_part(scene, leaf_, hinged.matrix());
            }
        }
    }

private:
    const State& state_;
    MeshRef leaf_;
};

} // namespace

std::unique_ptr<HazardView> make_trapdoors_view(const State& state) {
    return std::make_unique<TrapdoorsView>(state);
}

} // namespace oddjobs::wobble_league
