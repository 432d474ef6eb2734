#include "oddjobs/jobs/sundae_drive/view/customers_view.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/jobs/sundae_drive/art/extras.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::sundae_drive {
namespace {

using art::Gesture;
using benday::seconds_per_tick;

constexpr float jointed_within = 24;
constexpr int most_jointed = 6;
constexpr float in_the_lens = 4.5f; ///< Nearer than this, a head would fill the picture.
constexpr float seen_within = 72;
constexpr float shown_through_within = 70;
constexpr float growing_ticks = 24;

/// Each ice cream adds less than the last, so that nobody outgrows the pavement.
float roundness_after(int eaten) {
    constexpr float roundest = 2.1f;
    return roundest * static_cast<float>(eaten) / static_cast<float>(eaten + 2);
}

/// They somersault while in the air, and then lie dazed.
void tumble(art::CustomerPose& pose, const Customer& customer, float ticks) {
    constexpr float degrees_a_tick = 15;
    if (customer.height > 0) {
        pose.figure.gesture = Gesture::flinch;
        pose.somersault = degrees_a_tick * ticks;
    } else {
        pose.figure.gesture = Gesture::knocked_out;
    }
    pose.figure.at.y += customer.height;
}

Colour silhouette_for(const Customer& customer, const Glimpse& glimpse) {
    const bool matters = customer.wants || customer.doing == Doing::tumbling;
    if (!matters || glimpse.distance_to(customer.position) > shown_through_within) {
        return {};
    }
    return art::darker(glimpse.state.progress.flavours.at(customer.favourite()).colour, 0.1f);
}

art::Dress dress_of(const Customer& customer) {
    using enum art::Dress;
    // In the order of `Site`.
    constexpr std::array dresses{jogger, bather, angler, sweetheart, pupil, shopper};
    if (!customer.haunt || customer.is_guest) {
        return street;
    }
    return customer.is_afloat() ? boater
                                : dresses.at(static_cast<std::size_t>(customer.haunt->site));
}

art::Mood mood_of(const Customer& customer) {
    constexpr float cross_below = 0.4f;
    if (customer.doing == Doing::eating || (customer.is_guest && !is_calling(customer))) {
        return art::Mood::delighted;
    }
    if (customer.patience < cross_below || (customer.is_done && customer.eaten == 0)) {
        return art::Mood::cross;
    }
    return customer.wants && (customer.is_hailing || is_calling(customer)) ? art::Mood::eager
                                                                           : art::Mood::calm;
}

vec3 feet_of(const Customer& customer, vec2 position, const Glimpse& glimpse) {
    const float bobbing =
        0.06f * art::wave(0.4f * glimpse.seconds + 0.3f * static_cast<float>(customer.id % 4));
    return customer.is_afloat() ? benday::raised(position, water_level + 0.1f + bobbing)
                                : glimpse.standing(position);
}

} // namespace

void CustomersView::Person::follow(const Customer& customer, const Step& step) {
    constexpr float running_speed = 4.5f;
    constexpr float stiffness = 40;
    constexpr float damping = 5;
    ease_round(facing, customer.facing, 0.06f);
    trail.follow({customer.position, facing}, step);
    const float stride = glm::length(trail.moved());
    metres_walked += 1.3f * stride / looks.size;
    ease(pace, std::min(stride / seconds_per_tick / running_speed, 1.0f), 0.06f);

    // The belly swells past its new size, and wobbles back.
    const float gap = roundness_after(customer.eaten) - roundness;
    rounding += (stiffness * gap - damping * rounding) * seconds_per_tick;
    roundness += rounding * seconds_per_tick;

    ++ticks_seen;
    const bool asks = customer.doing == Doing::asking;
    ticks_wanting = customer.wants && asks == is_asking ? ticks_wanting + 1 : 0;
    is_asking = asks;
}

CustomersView::Person CustomersView::meet(const Customer& customer) {
    benday::Random random("customer", "looks", customer.looks);
    Person person{.trail = Trail({customer.position, customer.facing}),
                  .looks = customer.regular == nobody
                               ? art::customer_looks(random, customer.is_child, dress_of(customer))
                               : art::regular_looks(customer.regular),
                  .facing = customer.facing,
                  .roundness = roundness_after(customer.eaten),
                  .regular = customer.regular};
    person.boat = customer.is_afloat() ? art::make_rowing_boat(random) : nullptr;
    person.looks.has_party_hat = customer.is_guest;
    return person;
}

void CustomersView::advance(const State& state, const Step& step) {
    std::erase_if(people_,
                  [&](const auto& entry) { return find_customer(state, entry.first) == nullptr; });
    for (const Customer& customer : state.customers) {
        if (const auto known = people_.find(customer.id);
            known != people_.end() && known->second.regular == customer.regular) {
            known->second.follow(customer, step);
        } else {
            people_.insert_or_assign(customer.id, meet(customer));
        }
    }
}

art::CustomerPose CustomersView::pose_for(const Customer& customer, const Person& person,
                                          const Glimpse& glimpse) {
    constexpr float landing_ticks = 18;
    constexpr float eating_ticks = 540;
    const Pose place = person.trail.at(glimpse.blend);
    const float ticks = customer.ticks_doing + glimpse.blend;
    art::CustomerPose pose{.figure = {.at = feet_of(customer, place.position, glimpse),
                                      .yaw = benday::yaw_toward(place.forward),
                                      .metres_walked = person.metres_walked,
                                      .pace = person.pace,
                                      .seconds = glimpse.seconds + 0.37f * (customer.id % 16)},
                           .roundness = person.roundness,
                           .mood = mood_of(customer)};
    if (customer.doing == Doing::tumbling) {
        tumble(pose, customer, ticks);
    } else if (customer.doing == Doing::eating) {
        pose.figure.at.y += 0.5f * benday::hop(ticks / landing_ticks);
        pose.cone_left = 1 - std::min(ticks / eating_ticks, 1.0f);
    } else if (customer.is_hailing && customer.wants && person.pace < 0.1f) {
        pose.figure.gesture = Gesture::cheer;
    }
    return pose;
}

void CustomersView::draw(Scene& scene, const Glimpse& glimpse, const Cones& cones) {
    std::vector<const Customer*> seen;
    for (const Customer& customer : glimpse.state.customers) {
        const float distance = glimpse.distance_to(customer.position);
        if (distance > in_the_lens && distance < seen_within &&
            glimpse.sees(customer.position, 2 + customer.height) && people_.contains(customer.id)) {
            seen.push_back(&customer);
        }
    }
    std::ranges::sort(seen, {},
                      [&](const Customer* one) { return glimpse.distance_to(one->position); });

    int jointed = 0;
    for (const Customer* customer : seen) {
        Person& person = people_.at(customer->id);
        art::CustomerPose pose = pose_for(*customer, person, glimpse);
        const benday::Thing style{.silhouette = silhouette_for(*customer, glimpse),
                                  .fades_cards = false};
        const float distance = glimpse.distance_to(customer->position);
        if (person.boat) {
            const benday::Placement afloat{.at = pose.figure.at - vec3{0, 0.1f, 0},
                                           .yaw = static_cast<float>(customer->looks % 360),
                                           .scale = vec3{1.3f}};
            art::add_part(scene, person.boat, afloat.matrix());
        }
        if (distance < jointed_within && ++jointed <= most_jointed) {
            if (!person.figure) {
                person.figure = art::make_customer(person.looks);
            }
            pose.cone = customer->doing == Doing::eating ? cones.of(customer->holds) : nullptr;
            art::add_customer(scene, *person.figure, person.looks, pose, style);
            scene.blobs.push_back({pose.figure.at - vec3{0, customer->height, 0}, 0.55f});
            continue;
        }
        if (!person.far_mesh) {
            person.far_mesh = art::make_far_customer(person.looks);
        }
        // Far off they grow from nothing, so that none pops into view.
        art::CustomerLooks growing = person.looks;
        growing.size *= benday::ease_in_out(
            std::min((seen_within - distance) / 8, (person.ticks_seen + 1) / growing_ticks));
        art::add_far_customer(scene, person.far_mesh, growing, pose, style);
    }
}

vec3 CustomersView::over_head(const Customer& customer, const Glimpse& glimpse) const {
    constexpr float usual_height = 2.6f;
    const auto known = people_.find(customer.id);
    if (known == people_.end()) {
        return feet_of(customer, customer.position, glimpse) + vec3{0, usual_height, 0};
    }
    const Person& person = known->second;
    return feet_of(customer, person.trail.at(glimpse.blend).position, glimpse) +
           vec3{0, art::customer_height(person.looks), 0};
}

Colour CustomersView::skin_of(const Customer& customer) const {
    const auto known = people_.find(customer.id);
    return known == people_.end() ? palette::paper : known->second.looks.skin;
}

float CustomersView::seconds_wanting(const Customer& customer) const {
    const auto known = people_.find(customer.id);
    return known == people_.end() ? 0 : known->second.ticks_wanting * seconds_per_tick;
}

} // namespace oddjobs::sundae_drive
