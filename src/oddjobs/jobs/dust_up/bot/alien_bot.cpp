#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"

#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>
#include <limits>

namespace oddjobs::dust_up {
namespace {

/// Times are in ticks.
struct Knack {
    int pace_percent = 100;
    int between_presses = 0;
    int longest_pause = 0; ///< After each errand.
    int misjudgement = 0;  ///< The most by which it overrates how long an errand takes.
    int goody_worth = 0;   ///< The detour that it makes for one.
};

/// In the order of the skills.
constexpr std::array knacks{Knack{72, 27, 55, 120, 0}, Knack{90, 20, 24, 50, 90},
                            Knack{100, 15, 4, 12, 130}};

constexpr int patience = 240;    ///< After which it thinks again.
constexpr int tussle_cost = 110; ///< Two who work on one thing get nowhere.
constexpr int partner_cost = 150;

/// A thing to work on, or else a pickup's place.
struct Errand {
    ivec2 at{};
    int thing = nothing;
};

class AlienBot : public benday::Bot {
public:
    AlienBot(const State& state, std::string_view seed, int seat, benday::Skill skill)
        : state_(state), alien_(state.aliens.at(seat)),
          knack_(knacks.at(static_cast<std::size_t>(skill))), random_(seed, "alien bot", seat) {}

    benday::Input decide(benday::SeatSet /*people*/) override {
        ++since_press_;
        ++since_choice_;
        if (errand_ && (!is_open(*errand_) || since_choice_ > patience)) {
            errand_.reset();
            pause_ = random_.between(knack_.longest_pause / 3, knack_.longest_pause);
        }
        // It does not stop to think in mid-air, where there may be a hatch below.
        if (pause_ > 0 && alien_.is_standing) {
            --pause_;
            return {};
        }
        if (!errand_) {
            errand_ = choose();
            since_choice_ = 0;
        }
        return errand_ ? benday::Input{.controls = pursue(*errand_)} : benday::Input{};
    }

private:
    bool wants(int index) const {
        const Thing& thing = state_.things.at(index);
        return (thing.owner != alien_.side && thing.bubble_ticks == 0) ||
               can_brew(state_, alien_.side, index);
    }

    bool is_open(const Errand& errand) const {
        if (errand.thing != nothing) {
            return wants(errand.thing);
        }
        return std::ranges::count(state_.pickups, errand.at, &Pickup::at) > 0;
    }

    /// What other aliens add to the cost of going there.
    int crowding(ivec2 at, int own_ticks) const {
        int cost = 0;
        for (const Alien& other : state_.aliens) {
            const int their_ticks = ticks_to(state_, other, at);
            if (other.side != alien_.side &&
                own_ticks + their_ticks < state_.tuning.swing_ticks * 2) {
                cost += tussle_cost;
            } else if (other.side == alien_.side && their_ticks < own_ticks) {
                cost += partner_cost;
            }
        }
        return cost;
    }

    int work_cost(int index) const {
        const Thing& thing = state_.things.at(index);
        const int strength = State::strength_of(alien_);
        const int presses = (thing.points_left_for(alien_.side) + strength - 1) / strength;
        const Pantry& pantry = state_.pantries.at(index_of(alien_.side));
        const bool gives_boost = index == pantry.thing && pantry.is_stocked;
        return presses * knack_.between_presses - (gives_boost ? knack_.goody_worth / 2 : 0);
    }

    std::optional<Errand> choose() {
        std::optional<Errand> best;
        int lowest = std::numeric_limits<int>::max();
        const auto consider = [&](const Errand& errand, int own_cost) {
            const int ticks = ticks_to(state_, alien_, errand.at);
            const int cost = ticks + own_cost + crowding(errand.at, ticks) +
                             random_.between(0, knack_.misjudgement);
            if (cost < lowest) {
                lowest = cost;
                best = errand;
            }
        };
        for (int index = 0; index < std::ssize(state_.things); ++index) {
            if (wants(index)) {
                consider({state_.things[index].at, index}, work_cost(index));
            }
        }
        for (const Pickup& pickup : state_.pickups) {
            if (pickup.is_for(alien_.side)) {
                consider({pickup.at}, -knack_.goody_worth);
            }
        }
        return best;
    }

    benday::Controls pursue(const Errand& errand) {
        constexpr int near_pickup = 300;
        // From farther off, a press could go to the thing in the next cell.
        const int near_thing = std::min(state_.tuning.reach * 3 / 4, cell_width * 9 / 20);
        const int near = errand.thing == nothing ? near_pickup : near_thing;
        const Stride stride = stride_toward(state_, alien_, errand.at, near);

        // Even a slow bot leaps at full tilt.
        const int most_push =
            alien_.is_standing ? running_push * knack_.pace_percent / 100 : running_push;
        benday::Controls controls{.x = std::clamp(stride.x, -most_push, most_push),
                                  .y = std::clamp(stride.y, -running_push, running_push)};
        if (stride.jumps && !alien_.held.has(jump_button)) {
            controls.buttons.add(jump_button);
        }
        const bool is_there =
            errand.thing != nothing && thing_in_reach(state_, alien_) == errand.thing;
        if (is_there && since_press_ >= knack_.between_presses) {
            controls.buttons.add(work_button);
            since_press_ = 0;
        }
        return controls;
    }

    const State& state_;
    const Alien& alien_;
    Knack knack_;
    benday::Random random_;
    std::optional<Errand> errand_;
    int pause_ = 0;
    int since_press_ = 0;
    int since_choice_ = 0;
};

} // namespace

std::unique_ptr<benday::Bot> make_alien_bot(const State& state, std::string_view seed, int seat,
                                            benday::Skill skill) {
    return std::make_unique<AlienBot>(state, seed, seat, skill);
}

} // namespace oddjobs::dust_up
