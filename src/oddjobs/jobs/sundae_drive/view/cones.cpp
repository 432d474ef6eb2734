#include "oddjobs/jobs/sundae_drive/view/cones.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/art/ice_creams.hpp"

#include <algorithm>

namespace oddjobs::sundae_drive {

Cones::Cones(const Progress& progress) : cone_(art::make_cone()), glass_(art::make_sundae_glass()) {
    for (std::size_t topping = 0; topping < topping_names.size(); ++topping) {
        toppings_.push_back(art::make_topping(static_cast<art::Topping>(topping)));
    }
    for (const Flavour& flavour : progress.flavours) {
        meshes_.push_back(art::make_ice_cream(flavour.colour));
        scoops_.push_back(art::make_scoop(flavour.colour));
    }
}

const MeshRef& Cones::of(int flavour) const {
    return meshes_.at(flavour);
}

void Cones::add_treat(Scene& scene, const benday::mat4& held, const Treat& treat,
                      float lean) const {
    art::add_part(scene, cone_, held);
    benday::mat4 top = held * benday::Placement{.at = {0, 0.08f, 0}}.matrix();
    for (const int flavour : treat.scoops) {
        top *= benday::Placement{.roll = 12 * lean}.matrix() *
               benday::Placement{.at = {0, 0.3f, 0}}.matrix();
        art::add_part(scene, scoops_.at(flavour), top);
    }
    if (treat.topping != Topping::none) {
        art::add_part(scene, toppings_.at(static_cast<std::size_t>(treat.topping)), top);
    }
}

void Cones::add_tower(Scene& scene, const benday::mat4& foot, int scoops, float sway) const {
    const benday::mat4 giant = benday::Placement{.scale = vec3{2.2f}}.matrix();
    art::add_part(scene, glass_, foot);
    benday::mat4 top = foot * benday::Placement{.at = {0, 0.5f, 0}}.matrix();
    for (int scoop = 0; scoop < scoops; ++scoop) {
        top *= benday::Placement{.roll = 8 * sway}.matrix() *
               benday::Placement{.at = {0, 0.6f, 0}}.matrix();
        art::add_part(scene, scoops_.at(scoop % flavour_count), top * giant);
    }
    art::add_part(scene, toppings_.back(), top * giant);
}

void Cones::draw_flying(Scene& scene, const Glimpse& glimpse) const {
    constexpr float thrown_from = 3.8f;
    constexpr float caught_at = 1.4f;
    for (const Cone& cone : glimpse.state.cones) {
        const float share = std::min((cone.ticks + glimpse.blend) / cone.flight_ticks, 1.0f);
        const float arc = 0.14f * glm::distance(cone.from, cone.to) * benday::hop(share);
        const Customer* customer = find_customer(glimpse.state, cone.customer);
        const float floor = customer != nullptr && customer->is_afloat()
                                ? water_level
                                : glimpse.state.city.height(cone.to);
        const float height =
            glm::mix(glimpse.state.city.height(cone.from) + thrown_from, floor + caught_at, share) +
            arc;
        const benday::Placement placement{
            .at = benday::raised(glm::mix(cone.from, cone.to, share), height),
            .yaw = benday::yaw_toward(cone.to - cone.from),
            .pitch = 720 * share,
            .scale = vec3{1.6f}};
        art::add_part(scene, of(cone.flavour), placement.matrix());
    }
}

} // namespace oddjobs::sundae_drive
