#include "oddjobs/jobs/wobble_league/sports/paint_ball.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/wobble_league/rules/bounds.hpp"
#include "oddjobs/jobs/wobble_league/rules/knocks.hpp"
#include "oddjobs/jobs/wobble_league/sports/painting.hpp"
#include "oddjobs/jobs/wobble_league/sports/sport.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

constexpr int bomb_count = 2;
constexpr int bomb_fuse_ticks = 85;
constexpr int sudden_bank_ticks = benday::to_ticks(5);

int bank_count(const State& state) {
    return std::max(
        (state.tuning.round_ticks + state.tuning.bank_ticks / 2) / state.tuning.bank_ticks, 1);
}

/// The clock's time at a bank, counted from 1. The last comes with the whistle.
int time_of_bank(const State& state, int bank) {
    const int extra = std::max(bank - bank_count(state), 0);
    return state.tuning.round_ticks * (bank - extra) / bank_count(state) +
           extra * sudden_bank_ticks;
}

void bank(State& state) {
    const std::array<int, 2> cover = cover_of(state);
    const int times = is_last_bank(state) ? 2 : 1;
    state.points[0] += times * cover[0];
    state.points[1] += times * cover[1];
    state.report({.what = Happening::banked,
                  .team = cover[0] > cover[1] ? 0 : 1,
                  .force = static_cast<float>(times)});
    if (is_last_bank(state)) {
        state.report({Happening::doubled});
    }
}

/// One drops on the middle line, or on the half of the team that has less cover.
void drop_bomb(State& state) {
    const auto spare = std::ranges::find_if(state.balls, [](const Ball& ball) {
        return ball.kind == Ball::Kind::paint_bomb && ball.is_away;
    });
    if (spare == state.balls.end()) {
        return;
    }
    const std::array<int, 2> cover = cover_of(state);
    const float along = state.random.uniform(0, 4) * (cover[0] < cover[1] ? -1.0f : 1.0f);
    state.put(*spare, {along, 8, state.random.uniform(-3, 3)});
    state.report({Happening::dropped_in, state.centre_of(*spare)});
}

/// A touch lights it, and it bursts in the colour of whoever has touched it last.
void run_bomb(State& state, Ball& bomb) {
    constexpr float blast_radius = 2.6f;
    const vec3 centre = state.centre_of(bomb);
    const int seat = bomb.last_seat;
    if (bomb.fuse == 0) {
        bomb.fuse = bomb_fuse_ticks;
        state.report({Happening::bomb_lit, centre, seat, state.team_of(seat)});
    }
    if (--bomb.fuse > 0) {
        return;
    }
    burst_paint(state, seat, centre);
    state.report({Happening::bomb_burst, centre, seat, state.team_of(seat)});
    for (int other = 0; other < std::ssize(state.animals); ++other) {
        const vec3 gap = state.centre_of(state.animals[other]) - centre;
        if (state.team_of(other) != state.team_of(seat) && glm::length(gap) < blast_radius) {
            knock_animal(state, other,
                         {benday::direction_of(on_ground(gap)), 9 * state.rowdiness, seat});
        }
    }
    send_away(state, bomb, 0);
}

/// It goes by the paint a stride ahead, since an animal always stands in its own.
void set_pace(State& state, Animal& animal) {
    constexpr float stride = 1.1f;
    constexpr float easing = 0.15f;
    const int team = paint_under(state, state.centre_of(animal) + raised(animal.facing * stride));
    const float painted =
        team == animal.team ? state.tuning.own_paint_pace : state.tuning.rival_paint_pace;
    animal.pace = glm::mix(animal.pace, team == nobody ? 1 : painted, easing);
}

class PaintBall : public SportRules {
public:
    void set_up(State& state) const override {
        for (const std::shared_ptr<const benday::Paintable>& surface : state.pitch->surfaces) {
            state.paint.emplace_back(surface);
        }
        state.add_ball();
        for (int bomb = 0; bomb < bomb_count; ++bomb) {
            send_away(state, state.add_ball(Ball::Kind::paint_bomb), 0);
        }
    }

    void judge(State& state) const override {
        spread_paint(state);
        for (Animal& animal : state.animals) {
            set_pace(state, animal);
        }
        for (Ball& ball : state.balls) {
            if (ball.kind == Ball::Kind::paint_bomb && ball.last_seat != nobody) {
                run_bomb(state, ball);
            }
        }
        if (state.clock % state.tuning.paint_bomb_ticks == 0) {
            drop_bomb(state);
        }
        while (ticks_to_bank(state) <= 0) {
            bank(state);
        }
    }

    /// When covering the whole arena at every bank that is left would not be enough.
    bool is_settled(const State& state, int leader) const override {
        const int banks_left = std::max(bank_count(state) - state.times(Happening::banked), 0);
        return state.lead_of(leader) > (banks_left + 1) * state.pitch->scoring_texels();
    }

    int margin(const State& state) const override {
        return static_cast<int>(state.tuning.paint_margin *
                                static_cast<float>(state.pitch->scoring_texels()));
    }

    /// Square metres.
    int credit_of(const Animal& animal) const override {
        return animal.points / static_cast<int>(paint_texels_per_metre * paint_texels_per_metre);
    }

    /// The percentage of the arena that it covers.
    int record_of(const State& state, int team) const override {
        return 100 * cover_of(state).at(team) / state.pitch->scoring_texels();
    }
};

} // namespace

std::array<int, 2> cover_of(const State& state) {
    std::array<int, 2> sum{};
    for (const benday::PaintMap& map : state.paint) {
        sum[0] += map.score()[0];
        sum[1] += map.score()[1];
    }
    return sum;
}

int ticks_to_bank(const State& state) {
    return time_of_bank(state, state.times(Happening::banked) + 1) - state.clock;
}

int bank_interval(const State& state) {
    const int banked = state.times(Happening::banked);
    return time_of_bank(state, banked + 1) - time_of_bank(state, banked);
}

bool is_last_bank(const State& state) {
    return state.times(Happening::banked) + 1 == bank_count(state);
}

const SportRules& paint_ball_rules() {
    static const PaintBall rules;
    return rules;
}

} // namespace oddjobs::wobble_league
