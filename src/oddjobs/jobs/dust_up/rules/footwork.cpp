#include "oddjobs/jobs/dust_up/rules/footwork.hpp"

#include "oddjobs/jobs/dust_up/rules/knocks.hpp"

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
constexpr int roll_pace_percent = 130;
constexpr int skid = 5;     ///< The speed that a knocked alien loses in a tick.
constexpr int slippery = 4; ///< How many times longer a polished floor takes to start or stop on.
constexpr int swimming_speed = 80;
constexpr int swimming_grip = 6;

int speed_to_rise(int height) {
    return static_cast<int>(std::sqrt(2.0 * gravity * height)) + gravity / 2;
}

void launch(Alien& alien, int height) {
    alien.velocity.y = speed_to_rise(height);
    alien.is_standing = false;
    alien.late_jump_ticks = 0;
    alien.wishes.jump = 0;
}

/// The percentage of its speed at which an alien may move during an act.
int pace_during(Act act) {
    switch (act) {
    case Act::none:
    case Act::swishing:
    case Act::taunting:
        return 100;
    case Act::tapping:
    case Act::throwing:
    case Act::winding_up:
        return 45;
    default:
        return 0;
    }
}

bool is_on_marble(const State& state, const Alien& alien) {
    return state.house.is_polished && alien.at.y == 0;
}

/// One who works holds on to the furniture.
bool is_holding_on(const Alien& alien) {
    return alien.act == Act::tapping || alien.act == Act::heaving || alien.act == Act::bolting ||
           alien.act == Act::stuck || alien.act == Act::swallowed;
}

void steer(const State& state, Alien& alien, int push) {
    const int top_speed = state.speed_of(alien);
    if (alien.act == Act::rolling) {
        alien.velocity.x = alien.facing * top_speed * roll_pace_percent / 100;
        return;
    }
    const int wanted = top_speed * std::clamp(push, -running_push, running_push) / running_push *
                       pace_during(alien.act) / 100;
    const bool slides = is_on_marble(state, alien) || state.conditions.is_weightless;
    const int skidding = slides ? skid / 2 : skid;
    const int most_change = alien.is_down() ? skidding : grip_of(state, alien);
    alien.velocity.x += std::clamp(wanted - alien.velocity.x, -most_change, most_change);
}

/// Inside a hatch, the upper floor is a wall.
void move_across(State& state, int seat) {
    Alien& alien = state.aliens.at(seat);
    const int x =
        alien.at.x + alien.velocity.x + (is_holding_on(alien) ? 0 : state.drift_at(alien.at));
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
    for (int victim = 0; victim < state.seats(); ++victim) {
        const Alien& other = state.aliens[victim];
        const int head = other.at.y + alien_height;
        const bool is_hit = head <= alien.at.y && head > lowest &&
                            state.house.ring.distance(other.at.x, alien.at.x) < half_head;
        if (other.side != alien.side && other.is_open() && !alien.is_down() && is_hit) {
            knock_down(state, victim,
                       {Happening::bounced, seat, Act::stunned, state.tuning.dizzy_ticks});
            alien.at.y = head;
            launch(alien, head_bounce_height);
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

int grip_of(const State& state, const Alien& alien) {
    const bool slips = is_on_marble(state, alien) && !is_holding_on(alien);
    return state.speed_of(alien) / (state.tuning.run_up_ticks * (slips ? slippery : 1)) + 1;
}

void jostle(State& state) {
    constexpr int elbow_room = 850;
    constexpr int shuffle = 18; ///< Millimetres a tick.
    const House& house = state.house;
    const auto is_settled = [](const Alien& alien) {
        return alien.is_standing && alien.lift == nothing && alien.act != Act::in_tube &&
               alien.act < Act::stuck && std::abs(alien.velocity.x) < shuffle;
    };
    for (int seat = 0; seat < state.seats(); ++seat) {
        Alien& alien = state.aliens[seat];
        for (Alien& other : std::span(state.aliens).subspan(seat + 1)) {
            const int gap = house.ring.gap(alien.at.x, other.at.x);
            if (!is_settled(alien) || !is_settled(other) || alien.at.y != other.at.y ||
                std::abs(gap) >= elbow_room) {
                continue;
            }
            for (const auto& [each, way] :
                 {std::pair{&alien, -way_of(gap)}, {&other, way_of(gap)}}) {
                const ivec2 next{house.ring.wrap(each->at.x + way * shuffle), each->at.y};
                each->at = house.ground_under(next) == next ? next : each->at;
            }
        }
    }
}

void move_on_foot(State& state, int seat, const benday::Controls& controls) {
    Alien& alien = state.aliens.at(seat);
    steer(state, alien, controls.x);
    const bool may_jump = pace_during(alien.act) > 0 || alien.act == Act::heaving;
    if (alien.wishes.jump > 0 && may_jump && (alien.is_standing || alien.late_jump_ticks > 0)) {
        launch(alien, state.tuning.jump_height);
        state.report({Happening::jumped, alien.at, seat});
    }
    alien.late_jump_ticks =
        alien.is_standing ? state.tuning.late_jump_ticks : std::max(alien.late_jump_ticks - 1, 0);

    move_across(state, seat);
    if (state.conditions.is_weightless) {
        const int wanted = swimming_speed * std::clamp(controls.y, -running_push, running_push) /
                           running_push * pace_during(alien.act) / 100;
        alien.velocity.y += std::clamp(wanted - alien.velocity.y, -swimming_grip, swimming_grip);
    } else {
        alien.velocity.y = std::max(alien.velocity.y - gravity, -fastest_fall);
    }
    if (alien.velocity.y > 0) {
        alien.is_standing = false;
        rise(state.house, alien);
    } else {
        fall(state, seat, controls.y <= -firm_push);
    }
}

} // namespace oddjobs::dust_up
