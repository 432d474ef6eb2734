#include "oddjobs/jobs/wobble_league/rules/moves.hpp"

#include "oddjobs/jobs/wobble_league/rules/bites.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::wobble_league {
namespace {

/// A press is remembered for so long.
constexpr int patience_ticks = 8;

void count_down(Animal& animal) {
    for (int* ticks : {&animal.footing, &animal.jump_wish, &animal.dash_wish, &animal.swing_wish,
                       &animal.dash_rest, &animal.swing_rest, &animal.guard, &animal.splattered}) {
        *ticks = std::max(*ticks - 1, 0);
    }
    ++animal.ticks;
}

/// A button that has been pressed goes on asking for its move while it is held.
void remember_presses(Animal& animal) {
    for (const auto& [button, wish] : {std::pair{jump_button, &animal.jump_wish},
                                       {dash_button, &animal.dash_wish},
                                       {swing_button, &animal.swing_wish}}) {
        if (animal.pressed.has(button)) {
            *wish = patience_ticks;
            ++animal.wriggles;
        } else if (*wish > 0 && animal.held.has(button)) {
            *wish = std::max(*wish, 2);
        }
    }
    animal.pressed = {};
}

void jump(Field& field, int seat, vec3& velocity) {
    Animal& animal = field.animals.at(seat);
    animal.jump_wish = 0;
    animal.footing = 0;
    velocity.y = std::sqrt(2 * animal_gravity * field.tuning.jump_height);
    field.report({Happening::jumped, field.centre_of(animal), seat});
}

/// It springs up when a tap ends, or if it runs off an edge during one.
void go_on_ducking(Field& field, int seat, vec3& velocity) {
    Animal& animal = field.animals.at(seat);
    if (animal.held.has(jump_button) && animal.footing > 1) {
        return;
    }
    if (animal.ticks <= longest_jump_tap) {
        jump(field, seat, velocity);
    }
    animal.start(Doing::running);
}

void go_on_charging(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    const Tuning& tuning = field.tuning;
    const auto wound = static_cast<float>(animal.ticks - wind_up_ticks);
    animal.charge =
        std::clamp(wound / static_cast<float>(tuning.charge_ticks - wind_up_ticks), 0.0f, 1.0f);
    if (animal.ticks == tuning.charge_ticks) {
        field.report({Happening::wound_up, field.head_of(animal), seat});
    }
    if (animal.ticks >= tuning.knot_ticks) {
        tangle(field, seat, nobody);
    } else if (!animal.held.has(swing_button) && animal.ticks >= wind_up_ticks) {
        start_swing(field, seat);
    }
}

void start_dash(Field& field, int seat, vec2 stick) {
    Animal& animal = field.animals.at(seat);
    animal.start(Doing::dashing, field.tuning.dash_ticks);
    animal.facing = benday::direction_of(stick, animal.facing);
    animal.dash_wish = 0;
    animal.dash_rest = field.tuning.dash_rest_ticks;
    animal.has_hit = false;
    field.report({Happening::dashed, field.centre_of(animal), seat});
}

void start_wished_move(Field& field, int seat, vec2 stick, vec3& velocity) {
    Animal& animal = field.animals.at(seat);
    const bool is_ready = animal.doing == Doing::running || animal.doing == Doing::ducking;
    if (is_ready && animal.dash_wish > 0 && animal.dash_rest == 0 && !animal.is_burdened) {
        start_dash(field, seat, stick);
    } else if (is_ready && animal.swing_wish > 0 && animal.swing_rest == 0) {
        animal.start(Doing::charging);
        animal.swing_wish = 0;
        animal.swing_side *= -1;
        animal.charge = 0;
    }
    if (animal.jump_wish == 0 || animal.footing == 0) {
        return;
    }
    if (animal.doing == Doing::running && animal.held.has(jump_button) && !animal.is_afloat) {
        animal.start(Doing::ducking, field.tuning.duck_ticks);
        animal.jump_wish = 0;
    } else {
        jump(field, seat, velocity);
    }
}

/// A blow that has met nothing leaves the animal open, for the longer the more went into it.
void end_move(Field& field, int seat) {
    Animal& animal = field.animals.at(seat);
    const int open = field.tuning.open_ticks;
    if (animal.doing == Doing::swinging && !animal.has_hit) {
        const float share = (animal.is_dodged ? 2 : 1) + animal.charge;
        animal.start(Doing::open, static_cast<int>(static_cast<float>(open) * share));
        field.report({Happening::missed, field.head_of(animal), seat});
    } else if (animal.doing == Doing::dashing && !animal.has_hit) {
        animal.start(Doing::open, open / 2);
    } else if (animal.doing == Doing::biting) {
        throw_catch(field, seat);
    } else if (animal.doing == Doing::tangled) {
        untangle(field, seat);
    } else if (animal.doing != Doing::away) {
        animal.start(Doing::running);
    }
}

} // namespace

void choose_move(Field& field, int seat, vec2 stick, vec3& velocity) {
    Animal& animal = field.animals.at(seat);
    count_down(animal);
    remember_presses(animal);
    const bool lets_go = animal.doing == Doing::biting && !animal.held.has(dash_button);
    if (lets_go || (animal.lasts > 0 && animal.ticks >= animal.lasts)) {
        end_move(field, seat);
        velocity = field.world.velocity(animal.body);
    } else if (animal.doing == Doing::ducking) {
        go_on_ducking(field, seat, velocity);
    } else if (animal.doing == Doing::charging) {
        go_on_charging(field, seat);
    }
    if (animal.is_in_control() && !field.is_held) {
        start_wished_move(field, seat, stick, velocity);
    }
}

} // namespace oddjobs::wobble_league
