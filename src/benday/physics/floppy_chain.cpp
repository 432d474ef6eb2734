#include "benday/physics/floppy_chain.hpp"

#include "benday/core/assert.hpp"

namespace benday {
namespace {

constexpr vec3 up{0, 1, 0};

vec3 no_longer_than(vec3 vector, float longest) {
    const float length = glm::length(vector);
    return length > longest ? vector * (longest / length) : vector;
}

} // namespace

FloppyChain::FloppyChain(Rigids& world, vec3 root, const Settings& settings)
    : world_(world), settings_(settings),
      root_(world.add({.stance = {root}, .is_steered = true, .meets = 0})) {
    BENDAY_ASSERT(settings.links > 0);
    BENDAY_ASSERT(settings.link_length > 0);
    // Links that are hard to turn keep the solver calm.
    constexpr float link_inertia = 2;
    constexpr float spin_drag = 0.95f;
    for (int link = 0; link < settings.links; ++link) {
        const vec3 start = root + up * (settings.link_length * static_cast<float>(link));
        Rigids::Solid solid{.stance = {start + up * reach_of(link)},
                            .radius = settings.link_length / 2,
                            .mass = 1,
                            .inertia = link_inertia,
                            .spin_drag = spin_drag,
                            .gravity = settings.gravity,
                            .meets = 0};
        if (link == settings.links - 1) {
            solid.radius = settings.tip_radius;
            solid.mass = settings.tip_mass;
            solid.inertia = 1;
            solid.kind = settings.tip_kind;
            solid.meets = settings.tip_meets;
        }
        const Rigids::Body before = links_.empty() ? root_ : links_.back();
        links_.push_back(world.add(solid));
        world.join(before, links_.back(), start, link == 0 ? 2 * settings.bend : settings.bend);
    }
}

void FloppyChain::pull(const Pull& pull, float seconds) {
    BENDAY_ASSERT(seconds > 0);
    const vec3 was = world_.stance(root_).at;
    const vec3 carried = (pull.root - was) / seconds;
    world_.steer(root_, {pull.root});

    vec3 start = was;
    for (std::size_t link = 0; link < links_.size(); ++link) {
        const float along = static_cast<float>(link) / static_cast<float>(links_.size());
        const vec3 direction = glm::normalize(glm::mix(pull.from_root, pull.at_tip, along) +
                                              pull.at_tip * (along / 2));
        const vec3 off = start + direction * reach_of(link) - world_.stance(links_[link]).at;
        const vec3 velocity = world_.velocity(links_[link]);
        const vec3 force = off * pull.stiffness - (velocity - carried) * pull.damping;
        world_.set_velocity(links_[link],
                            no_longer_than(velocity + force * seconds, settings_.fastest));
        start += direction * settings_.link_length;
    }
}

void FloppyChain::rein_in() {
    constexpr float slack = 0.06f;
    vec3 joint = world_.stance(root_).at;
    for (std::size_t link = 0; link < links_.size(); ++link) {
        Stance stance = world_.stance(links_[link]);
        const vec3 gap = stance.to_world(-up * reach_of(link)) - joint;
        if (glm::length(gap) > slack) {
            stance.at -= gap - no_longer_than(gap, slack);
            world_.put(links_[link], stance);
        }
        joint = stance.to_world(up * (settings_.link_length - reach_of(link)));
    }
}

void FloppyChain::put(vec3 root) {
    world_.put(root_, {root});
    for (std::size_t link = 0; link < links_.size(); ++link) {
        const float height = settings_.link_length * static_cast<float>(link) + reach_of(link);
        world_.put(links_[link], {root + up * height});
        world_.set_velocity(links_[link], {});
        world_.set_spin(links_[link], {});
    }
}

std::vector<vec3> FloppyChain::points() const {
    std::vector points{world_.stance(root_).at};
    for (std::size_t link = 0; link < links_.size(); ++link) {
        const vec3 end = up * (settings_.link_length - reach_of(link));
        points.push_back(world_.stance(links_[link]).to_world(end));
    }
    return points;
}

Rigids::Body FloppyChain::tip() const {
    return links_.back();
}

float FloppyChain::reach_of(std::size_t link) const {
    const bool is_tip = static_cast<int>(link) == settings_.links - 1;
    return is_tip ? settings_.link_length : settings_.link_length / 2;
}

} // namespace benday
