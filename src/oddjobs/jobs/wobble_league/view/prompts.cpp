#include "oddjobs/jobs/wobble_league/view/prompts.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/rules/moves.hpp"
#include "oddjobs/jobs/wobble_league/rules/swings.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {

std::optional<Prompt> way_out_for(const Animal& animal) {
    if (animal.doing == Doing::bitten) {
        return Prompt{jump_button, "WOBBLE_WRIGGLE"};
    }
    if (animal.doing == Doing::biting) {
        return Prompt{dash_button, "WOBBLE_LET_GO"};
    }
    if (animal.doing == Doing::charging && animal.charge >= 1) {
        return Prompt{swing_button, "WOBBLE_RELEASE"};
    }
    return std::nullopt;
}

Coach::Coach(const State& state) : state_(state) {}

void Coach::advance() {
    for (int seat = 0; seat < state_.fixture.teams.seats; ++seat) {
        const Animal& animal = state_.animals.at(seat);
        if (animal.doing == Doing::ducking && animal.ticks > longest_jump_tap) {
            has_ducked_.set(seat);
        } else if (animal.doing == Doing::biting) {
            has_bitten_.set(seat);
        }
    }
}

std::optional<Prompt> Coach::tip_for(int seat) const {
    constexpr int lesson_ticks = benday::to_ticks(45);
    const Animal& animal = state_.animals.at(seat);
    if (animal.doing != Doing::running || state_.phase != Phase::play ||
        state_.clock > lesson_ticks) {
        return std::nullopt;
    }
    if (!has_ducked_[seat] && should_duck(animal)) {
        return Prompt{jump_button, "WOBBLE_TIP_DUCK"};
    }
    if (!has_bitten_[seat] && could_bite(animal)) {
        return Prompt{dash_button, "WOBBLE_TIP_BITE"};
    }
    return std::nullopt;
}

bool Coach::should_duck(const Animal& animal) const {
    const vec2 here = on_ground(state_.centre_of(animal));
    const auto is_winding_up = [&](const Animal& rival) {
        return rival.team != animal.team && rival.doing == Doing::charging && rival.charge > 0.1f &&
               benday::within(on_ground(state_.centre_of(rival)), here,
                              reach_of_swing(state_, 1) + 1);
    };
    const auto hangs_over = [&](const Danger& danger) {
        return danger.can_be_ducked && danger.zone.holds(here, body_radius);
    };
    return std::ranges::any_of(state_.animals, is_winding_up) ||
           std::ranges::any_of(state_.dangers, hangs_over);
}

bool Coach::could_bite(const Animal& animal) const {
    constexpr float reach = 4;
    const auto is_near = [&](const auto& thing) {
        return glm::distance(state_.centre_of(thing), state_.centre_of(animal)) < reach;
    };
    const auto is_loose = [&](const Ball& ball) {
        return can_be_struck(ball) && ball.holder == nobody && is_near(ball);
    };
    const auto is_ducking = [&](const Animal& rival) {
        return rival.team != animal.team && rival.doing == Doing::ducking &&
               rival.ticks > longest_jump_tap && is_near(rival);
    };
    return animal.dash_rest == 0 && !animal.is_burdened &&
           (std::ranges::any_of(state_.balls, is_loose) ||
            std::ranges::any_of(state_.animals, is_ducking));
}

} // namespace oddjobs::wobble_league
