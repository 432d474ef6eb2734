#include "oddjobs/jobs/dust_up/rules/footwork.hpp"

#include "benday/core/clock.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::dust_up {
namespace {

constexpr int half_foot = 200;
constexpr int half_head = 550;
constexpr int highest_scramble = 500; ///< Feet this far under a hatch's edge still get up on it.
constexpr int spring_height = 3300;
constexpr int head_bounce_height = 900;
constexpr int fastest_fall = 280;
constexpr int guard_ticks = benday::to_ticks(3);
constexpr int working_pace_percent = 45;

int speed_to_rise(int height) {
    return static_cast<int>(std::sqrt(2.0 * gravity * height)) + gravity / 2;
}

void launch(Alien& alien, int height) {
    alien.velocity.y = speed_to_rise(height);
    alien.is_standing = false;
    alien.late_jump_ticks = 0;
    alien.jump_wish_ticks = 0;
}

void steer(const State& state, Alien& alien, int push) {
    const int top_speed = state.speed_of(alien);
    int wanted = top_speed * std::clamp(push, -running_push, running_push) / running_push;
    if (alien.swing_ticks > 0 && alien.target != nothing) {
        wanted = wanted * working_pace_percent / 100;
    } else if (push != 0) {
        alien.facing = push > 0 ? 1 : -1;
    }
    const int most_change = top_speed / state.tuning.run_up_ticks + 1;
    alien.velocity.x += std::clamp(wanted - alien.velocity.x, -most_change, most_change);
}

/// Inside a hatch, the upper floor is a wall.
void move_across(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    const int x = alien.at.x + alien.velocity.x;
    if (is_in_hatch(alien) && state.house.has_deck(x)) {
        if (alien.at.y < upper_floor - highest_scramble) {
            return;
        }
        alien.at.y = upper_floor;
    }
    alien.at.x = state.house.ring.wrap(x);
    if (alien.at.x != x) {
        state.report({Happening::crossed_seam, alien.at, seat});
    }
}

void rise(const House& house, Alien& alien) {
    const bool is_under_deck = alien.at.y < upper_floor && house.has_deck(alien.at.x);
    const int highest = (is_under_deck ? ceiling : roof) - alien_height;
    alien.at.y += alien.velocity.y;
    if (alien.at.y > highest) {
        alien.at.y = highest;
        alien.velocity.y = 0;
    }
}

struct Footing {
    int height = 0;
    bool is_spring = false;
};

Footing footing_under(const House& house, ivec2 feet, bool drops_through) {
    Footing best{.height = house.has_deck(feet.x) ? floor_of(feet) : 0};
    for (const Ledge& ledge : house.ledges) {
        const bool is_over =
            house.ring.distance(ledge.foot.x, feet.x) <= ledge.half_width() + half_foot;
        if (!drops_through && is_over && ledge.top() <= feet.y && ledge.top() > best.height) {
            best = {ledge.top(), ledge.kind == Ledge::Kind::spring};
        }
    }
    return best;
}

/// Returns whether the fall has ended on a rival's head.
bool bounce_off_rival(State& state, int seat, int lowest) {
    Alien& alien = state.aliens.at(seat);
    for (Alien& other : state.aliens) {
        const int head = other.at.y + alien_height;
        const bool is_open =
            other.side != alien.side && other.guarded_ticks == 0 && other.lift == nothing;
        const bool is_hit = head <= alien.at.y && head > lowest &&
                            state.house.ring.distance(other.at.x, alien.at.x) < half_head;
        if (is_open && is_hit) {
            other.dizzy_ticks = state.tuning.dizzy_ticks;
            other.guarded_ticks = other.dizzy_ticks + guard_ticks;
            other.swing_ticks = 0;
            alien.at.y = head;
            launch(alien, head_bounce_height);
            state.report({Happening::bounced, alien.at, seat});
            return true;
        }
    }
    return false;
}

void fall(State& state, int seat, bool drops_through) {
    Alien& alien = state.aliens.at(seat);
    const Footing footing = footing_under(state.house, alien.at, drops_through);
    const int lowest = std::max(alien.at.y + alien.velocity.y, footing.height);
    if (bounce_off_rival(state, seat, lowest)) {
        return;
    }
    const bool was_standing = alien.is_standing;
    alien.at.y = lowest;
    alien.is_standing = lowest == footing.height;
    if (!alien.is_standing) {
        return;
    }
    alien.velocity.y = 0;
    if (footing.is_spring) {
        launch(alien, spring_height);
        state.report({Happening::sprang, alien.at, seat});
    } else if (!was_standing) {
        state.report({Happening::landed, alien.at, seat});
    }
}

} // namespace

bool is_in_hatch(const Alien& alien) {
    return alien.at.y < upper_floor && alien.at.y + alien_height > ceiling;
}

void move_on_foot(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    steer(state, alien, controls.x);
    if (alien.jump_wish_ticks > 0 && (alien.is_standing || alien.late_jump_ticks > 0)) {
        launch(alien, state.tuning.jump_height);
        state.report({Happening::jumped, alien.at, seat});
    }
    alien.late_jump_ticks =
        alien.is_standing ? state.tuning.late_jump_ticks : std::max(alien.late_jump_ticks - 1, 0);

    move_across(state, seat);
    alien.velocity.y = std::max(alien.velocity.y - gravity, -fastest_fall);
    if (alien.velocity.y > 0) {
        rise(state.house, alien);
    } else {
        fall(state, seat, controls.y <= -firm_push);
    }
}

} // namespace oddjobs::dust_up
