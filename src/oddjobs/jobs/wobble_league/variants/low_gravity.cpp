#include "benday/geometry/mesh_builder.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/art/modelling.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/wobble_league/variants/variants.hpp"

namespace oddjobs::wobble_league {
namespace {

benday::MeshRef make_mote() {
    art::MeshBuilder mesh;
    mesh.lathe(
        {.profile = {{0, -0.22f}, {0.12f, 0}, {0, 0.22f}}, .colour = palette::glass, .sides = 4});
    return mesh.build();
}

/// Jumps go over everything, and whoever is knocked sails a long way.
class LowGravity : public Twist {
public:
    void start(State& state, const benday::Options& /*options*/) override {
        state.conditions.gravity = 0.45f;
    }

    /// Motes drift up from the ground.
    void draw(const State& /*state*/, const benday::Frame& frame) const override {
        constexpr int motes = 36;
        benday::Random random("low-gravity", "motes");
        for (const vec2 place : art::sprinkle(motes, half_pitch, random)) {
            const float life = glm::fract(frame.scene.seconds / 6 + random.uniform(0, 1));
            const benday::Placement placement{.at = raised(place, 6 * life),
                                              .yaw = 400 * life,
                                              .scale = vec3{art::wave(life / 2)}};
            art::add_part(frame.scene, mote_, placement.matrix(),
                          {.surface = benday::Surface::glowing});
        }
    }

private:
    benday::MeshRef mote_ = make_mote();
};

} // namespace

std::unique_ptr<Twist> make_low_gravity() {
    return std::make_unique<LowGravity>();
}

} // namespace oddjobs::wobble_league
