#include "oddjobs/jobs/wobble_league/bot/outlook.hpp"

#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace oddjobs::wobble_league {
namespace {

constexpr std::array knacks{Knack{22, 32, 0, 0.9f, 0.72f, 420, 35},
                            Knack{11, 20, 0.15f, 0.4f, 0.9f, 270, 65},
                            Knack{5, 12, 0.25f, 0.1f, 1, 160, 100, true}};

} // namespace

Outlook::Outlook(const State& seen, int own_seat, Mind& own_mind)
    : state(seen), seat(own_seat), self(seen.animals.at(own_seat)), mind(own_mind),
      knack(knacks.at(static_cast<std::size_t>(own_mind.skill))), here(place_of(own_seat)) {}

vec2 Outlook::place_of(int animal) const {
    return on_ground(state.centre_of(state.animals.at(animal)));
}

float Outlook::distance_to(int animal) const {
    return glm::distance(place_of(animal), here);
}

vec2 Outlook::heading_of(Rigids::Body body) const {
    const vec2 now = on_ground(state.world.stance(body).at);
    const float seconds = knack.foresight * std::min(glm::distance(now, here) / 3, 1.5f);
    const vec2 then = now + on_ground(state.world.velocity(body)) * seconds;
    return state.plan().encloses(then, body_radius) ? then : now;
}

vec2 Outlook::place_after(int animal, float seconds) const {
    const vec2 velocity = on_ground(state.world.velocity(state.animals.at(animal).body));
    return place_of(animal) +
           benday::limited(velocity, state.tuning.speed) * std::min(seconds, knack.foresight);
}

int Outlook::nearest_rival() const {
    constexpr float metres_per_guarded_tick = 0.1f;
    int nearest = nobody;
    float least = std::numeric_limits<float>::max();
    for (int other = 0; other < std::ssize(state.animals); ++other) {
        const Animal& rival = state.animals[other];
        const float distance =
            distance_to(other) + metres_per_guarded_tick * static_cast<float>(rival.guard);
        if (rival.team != self.team && rival.doing != Doing::away && !rival.is_out &&
            distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

const Ball* Outlook::nearest_ball() const {
    const Ball* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Ball& ball : state.balls) {
        const float distance = glm::distance(on_ground(state.centre_of(ball)), here);
        if (can_be_struck(ball) && distance < least) {
            nearest = &ball;
            least = distance;
        }
    }
    return nearest;
}

bool Outlook::is_mate_nearer(vec2 point) const {
    return std::ranges::any_of(state.animals, [&](const Animal& mate) {
        const bool is_moving =
            glm::length(on_ground(state.world.velocity(mate.body)) - mate.drift) > 1;
        return mate.team == self.team && is_moving && mate.is_in_control() &&
               glm::distance(on_ground(state.centre_of(mate)), point) < glm::distance(here, point);
    });
}

bool Outlook::is_spoiling() const {
    return state.tempo.steps >= mind.rested_at && mind.style.fights > 0;
}

bool Outlook::can_dash() const {
    return self.dash_rest == 0 && !self.is_burdened;
}

bool Outlook::is_safe(vec2 point) const {
    return state.plan().ground_at(point) && danger_at(point) == nullptr;
}

bool Outlook::has_ground_to(vec2 point) const {
    constexpr std::array shares{0.25f, 0.5f, 0.75f, 1.0f};
    return std::ranges::all_of(shares,
                               [&](float share) { return is_safe(glm::mix(here, point, share)); });
}

const Danger* Outlook::danger_at(vec2 point) const {
    constexpr int usual_warning = 66;
    for (const Danger& danger : state.dangers) {
        if (danger.ticks < usual_warning - 3 * knack.reaction_ticks / 2 &&
            danger.zone.holds(point, body_radius)) {
            return &danger;
        }
    }
    return nullptr;
}

bool Outlook::chances(int percent) const {
    return mind.random.percent(percent);
}

} // namespace oddjobs::wobble_league
