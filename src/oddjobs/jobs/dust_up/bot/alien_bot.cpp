#include "oddjobs/jobs/dust_up/bot/alien_bot.hpp"

#include "oddjobs/jobs/dust_up/bot/errands.hpp"
#include "oddjobs/jobs/dust_up/bot/reflexes.hpp"
#include "oddjobs/jobs/dust_up/bot/sparring.hpp"
#include "oddjobs/jobs/dust_up/bot/wayfinding.hpp"
#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/footwork.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"

#include <algorithm>

namespace oddjobs::dust_up {
namespace {

using benday::Controls;

/// In the order of the skills.
constexpr std::array knacks{Knack{72, 27, 50, 120, 0, 22, 25, 35, 10},
                            Knack{90, 20, 24, 50, 90, 16, 50, 60, 7},
                            Knack{100, 15, 6, 12, 130, 13, 75, 85, 4}};

constexpr int patience = 240; ///< After which it thinks again.

class AlienBot : public benday::Bot {
public:
    explicit AlienBot(Mind mind) : mind_(std::move(mind)), picker_(mind_.state) {}

    benday::Input decide(benday::SeatSet /*people*/) override {
        ++since_press_;
        ++since_choice_;
        picker_.look_round(mind_);
        if (const std::optional<Controls> answer = reflexes_.answer(mind_)) {
            return {*answer};
        }
        if (const std::optional<Controls> attack = sparring_.attack(mind_)) {
            return {*attack};
        }
        rethink();
        return errand_ ? benday::Input{pursue(*errand_)} : benday::Input{};
    }

private:
    void rethink() {
        const Alien& self = mind_.self();
        const int longest = mind_.knack.longest_pause;
        if (errand_ && !picker_.is_open(mind_, *errand_)) {
            const bool was_work = errand_->kind == Errand::Kind::thing;
            pause_ = was_work ? mind_.random.between(longest / 3, longest) : 0;
            errand_.reset();
        } else if (self.is_down() || (since_choice_ > patience && self.act == Act::none)) {
            errand_.reset();
        }
        // It does not stop to think in mid-air, where there may be a hatch below.
        if (pause_ > 0 && (self.is_standing || mind_.state.conditions.is_weightless)) {
            --pause_;
        } else if (!errand_ && !self.is_down()) {
            errand_ = picker_.choose(mind_);
            since_choice_ = 0;
        }
    }

    int near_enough(const Errand& errand) const {
        switch (errand.kind) {
        case Errand::Kind::thing:
            // From farther off, a press could go to the thing in the next cell.
            return errand.side_step != 0 || errand.index == mind_.state.pet.thing
                       ? 200
                       : std::min(mind_.state.tuning.reach * 3 / 4, cell_width * 9 / 20);
        case Errand::Kind::hunt:
            return cell_width * 3 / 4;
        default:
            return 300;
        }
    }

    /// At the prize it keeps a tool's length from its rival.
    int step_from_prize() const {
        const Alien* rival = nearest_rival(mind_);
        const int from_rival = rival == nullptr ? mind_.gap_to(mind_.state.prize.at)
                                                : mind_.gap_to(rival->at) + mind_.self().facing;
        return -way_of(from_rival) * prize_radius * 2 / 3;
    }

    Controls pursue(Errand errand) {
        const State& state = mind_.state;
        const Alien& self = mind_.self();
        errand.side_step =
            errand.kind == Errand::Kind::prize ? step_from_prize() : errand.side_step;
        Stride stride =
            stride_toward(state, mind_.routes, self, goal_of(state, errand), near_enough(errand));
        const Reflexes::Obstacle obstacle =
            reflexes_.obstacle_ahead(mind_, stride.x == 0 ? self.facing : way_of(stride.x));
        stride.jumps = stride.jumps || (obstacle == Reflexes::Obstacle::jump && stride.x != 0);
        stride.x = obstacle == Reflexes::Obstacle::wait ? 0 : stride.x;

        // Even a slow bot leaps at full tilt.
        const int most_push =
            self.is_standing ? running_push * mind_.knack.pace_percent / 100 : running_push;
        Controls controls = stride.jumps ? press(self, jump_button) : Controls{};
        controls.x = std::clamp(stride.x, -most_push, most_push);
        controls.y = std::clamp(stride.y, -running_push, running_push);
        if (errand.kind == Errand::Kind::thing) {
            work(errand, controls);
        }
        return controls;
    }

    /// With a rival in the way it turns its back, so that the press goes to the thing.
    void work(const Errand& errand, Controls& controls) {
        const State& state = mind_.state;
        const Thing& thing = state.things.at(errand.index);
        Alien turned = mind_.self();
        turned.facing = controls.x == 0 ? turned.facing : way_of(controls.x);
        const bool is_on_wrong_side = mind_.gap_to(thing.at) * errand.side_step > 0;
        if (thing_in_reach(state, turned) != errand.index || is_on_wrong_side) {
            return;
        }
        if (turned.act != Act::heaving && has_rival_in_reach(state, turned)) {
            turned.facing = -turned.facing;
            controls.x = turned.facing;
            if (has_rival_in_reach(state, turned)) {
                return;
            }
        }
        const Effort effort = effort_of_press(state, turned.side, errand.index);
        if (effort == Effort::hold || (is_time_to_press(effort) && !turned.held.has(work_button))) {
            controls.buttons.add(work_button);
            since_press_ = 0;
            beat_error_ = mind_.random.between(-mind_.knack.beat_error, mind_.knack.beat_error);
        }
    }

    bool is_time_to_press(Effort effort) const {
        if (effort == Effort::taps) {
            return since_press_ >= mind_.knack.between_presses;
        }
        return mind_.self().is_free() && ticks_past_beat(mind_.state) == beat_error_;
    }

    Mind mind_;
    ErrandPicker picker_;
    Reflexes reflexes_;
    Sparring sparring_;
    std::optional<Errand> errand_;
    int pause_ = 0;
    int since_press_ = 0;
    int since_choice_ = 0;
    int beat_error_ = 0; ///< Of its next press.
};

} // namespace

std::unique_ptr<benday::Bot> make_alien_bot(const State& state, std::string_view seed, int seat,
                                            benday::Skill skill, const Habits& habits) {
    return std::make_unique<AlienBot>(Mind{state,
                                           seat,
                                           knacks.at(static_cast<std::size_t>(skill)),
                                           habits,
                                           {seed, "alien bot", seat}});
}

} // namespace oddjobs::dust_up
