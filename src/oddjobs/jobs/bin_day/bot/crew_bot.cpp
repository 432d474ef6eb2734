#include "oddjobs/jobs/bin_day/bot/crew_bot.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/bin_day/bot/deliveries.hpp"
#include "oddjobs/jobs/bin_day/bot/footwork.hpp"
#include "oddjobs/jobs/bin_day/bot/moves.hpp"
#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/actions.hpp"

#include <cmath>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::to_ticks;

struct Temperament {
    int reaction_ticks = 0;
    int breather_ticks = 0; ///< Spent just keeping up, after each load is off its hands.
    float effort = 1;       ///< How far it pushes the stick.
    bool dashes = true;
};

Temperament temperament_of(benday::Skill skill) {
    switch (skill) {
    case benday::Skill::clumsy:
        return {.reaction_ticks = to_ticks(0.5f),
                .breather_ticks = to_ticks(4.5f),
                .effort = 0.8f,
                .dashes = false};
    case benday::Skill::fair:
        return {
            .reaction_ticks = to_ticks(0.25f), .breather_ticks = to_ticks(1.3f), .dashes = false};
    case benday::Skill::sharp:
        return {.reaction_ticks = to_ticks(0.15f)};
    }
    return {};
}

/// Coarse steps keep recordings short.
int stick_step(float push) {
    constexpr int step = 10;
    return step * static_cast<int>(std::lround(push * benday::full_stick / step));
}

bool is_fork_near(const Moment& moment) {
    constexpr float near = 34;
    const std::optional<Fork>& fork = moment.sight.fork;
    return fork && benday::within(moment.truck.position,
                                  moment.level.town->roads.centre(fork->junction.tile), near);
}

/// The bin in the yard that a bot has been thrown into.
std::optional<Chore> prize_at_hand(const Moment& moment) {
    const Yard* yard = yard_at(moment.level, moment.me.position);
    for (const Seen& seen : moment.sight.work) {
        if (yard != nullptr && !yard->has_gate && seen.work == Work::bin &&
            yard->area.contains(seen.position)) {
            return Chore{ChoreKind::bin, seen.id, seen.position};
        }
    }
    return std::nullopt;
}

/// What a bot has seen and means to do. It counts on the world's clock running forward.
class Mind {
public:
    Mind(const State& state, int seat, benday::Skill skill, Heed heed)
        : state_(state), seat_(seat), heed_(heed), temperament_(temperament_of(skill)),
          memory_(temperament_.reaction_ticks + 1), navigator_(*state.level) {}

    benday::Input decide(benday::SeatSet people) {
        // The newest sight goes into a ring, and the oldest is the one to act on.
        memory_[looks_ % memory_.size()].look(state_, heed_);
        ++looks_;
        if (looks_ < memory_.size()) {
            return {};
        }
        const Sight& sight = memory_[looks_ % memory_.size()];
        const Moment moment{.level = *state_.level,
                            .sight = sight,
                            .seat = seat_,
                            .me = body_of(state_.world, seat_),
                            .truck = sight.truck_at(state_.world.clock),
                            .now = state_.world.clock};
        navigator_.follow(sight);

        benday::Input input{.controls = controls_for(moment, think(moment, people))};
        if (people.any() && !state_.level->scramble) {
            point_the_way(moment, people, input);
        }
        return input;
    }

private:
    Move think(const Moment& moment, benday::SeatSet people) {
        constexpr int rethink_ticks = 6;
        // It does not drive, but may take over the seat of someone who did.
        if (moment.me.doing == Doing::driving) {
            return {.press = Button::use};
        }
        const Hands hands = moment.me.hands;
        if (hands != hands_) {
            resting_until_ = is_laden(hands_) ? moment.now + temperament_.breather_ticks : 0;
            hands_ = hands;
            hands_since_ = moment.now;
            rethink_at_ = 0;
        }
        if (moment.me.doing == Doing::whacking && chore_.kind == ChoreKind::bin) {
            resting_until_ = moment.now + temperament_.breather_ticks;
        }
        if (is_laden(hands)) {
            return deliver(moment, moment.now - hands_since_);
        }
        if (const std::optional<Chore> prize = prize_at_hand(moment)) {
            return carry_out(moment, *prize);
        }
        if (moment.now < resting_until_) {
            return carry_out(moment, {});
        }
        if (moment.now >= rethink_at_) {
            rethink_at_ = moment.now + rethink_ticks;
            chore_ = choose_chore(moment.level, moment.sight, navigator_, {seat_, people, chore_});
        }
        return carry_out(moment, chore_);
    }

    benday::Controls controls_for(const Moment& moment, const Move& move) {
        // A throw is aimed by the stick, so it is not bent by a dodge.
        const vec2 me = moment.me.position;
        const vec2 way = unstuck(moment, move.stick);
        const vec2 stick =
            temperament_.effort *
            (move.press == Button::attack ? way : out_of_danger(moment.sight, moment.now, me, way));
        benday::Controls controls{.x = stick_step(glm::dot(stick, screen_right)),
                                  .y = stick_step(glm::dot(stick, screen_up))};
        const bool is_busy = moment.me.doing != Doing::nothing && moment.me.doing != Doing::driving;
        if (is_at_ditch(moment.sight, me, stick) && moment.now % 2 == 0) {
            controls.buttons.add(Button::dash);
            return controls;
        }
        if (is_busy || moment.now < next_press_at_) {
            return controls;
        }
        if (move.press) {
            // It waits to see what the press did before it presses again.
            controls.buttons.add(*move.press);
            next_press_at_ = moment.now + temperament_.reaction_ticks + 3;
        } else if (temperament_.dashes && move.is_far &&
                   moment.now % benday::ticks_per_second == 0) {
            controls.buttons.add(Button::dash);
        }
        return controls;
    }

    /// Steps aside for a moment if pushing the stick has got it nowhere.
    vec2 unstuck(const Moment& moment, vec2 stick) {
        constexpr int patience_ticks = 30;
        constexpr int sidestep_ticks = 15;
        const bool is_trying = glm::length(stick) > 0.9f && moment.me.doing == Doing::nothing;
        if (!is_trying || !benday::within(moment.me.position, stuck_at_, 0.4f)) {
            stuck_at_ = moment.me.position;
            stuck_since_ = moment.now;
        } else if (moment.now - stuck_since_ > patience_ticks) {
            stuck_since_ = moment.now;
            sidestep_until_ = moment.now + sidestep_ticks;
            sidestep_ = -sidestep_;
        }
        return moment.now < sidestep_until_ ? benday::right_of(stick) * sidestep_ : stick;
    }

    /// The first bot of the crew speaks for all.
    void point_the_way(const Moment& moment, benday::SeatSet people, benday::Input& input) {
        int first_bot = 0;
        while (people[first_bot]) {
            ++first_bot;
        }
        const std::optional<Heading> way = navigator_.better_way(moment.sight);
        if (way && seat_ == first_bot && moment.now >= next_point_at_ && is_fork_near(moment)) {
            next_point_at_ = moment.now + benday::ticks_per_second;
            input.commands.push_back({"point", std::string(heading_names[static_cast<int>(*way)])});
        }
    }

    const State& state_;
    int seat_;
    Heed heed_;
    Temperament temperament_;
    std::vector<Sight> memory_;
    std::size_t looks_ = 0;
    Navigator navigator_;

    Chore chore_;
    Hands hands_ = Hands::empty;
    int hands_since_ = 0;
    int resting_until_ = 0;
    int rethink_at_ = 0;
    int next_press_at_ = 0;
    int next_point_at_ = 0;

    vec2 stuck_at_{};
    int stuck_since_ = 0;
    int sidestep_until_ = 0;
    float sidestep_ = 1;
};

/// Makes up its mind afresh after each rewind.
class CrewBot : public benday::Bot {
public:
    CrewBot(const State& state, int seat, benday::Skill skill, Heed heed)
        : state_(state), seat_(seat), skill_(skill), heed_(heed) {}

    benday::Input decide(benday::SeatSet people) override {
        if (state_.ledger.is_rewinding) {
            mind_.reset();
            return {};
        }
        if (!mind_) {
            mind_ = std::make_unique<Mind>(state_, seat_, skill_, heed_);
        }
        return mind_->decide(people);
    }

private:
    const State& state_;
    int seat_;
    benday::Skill skill_;
    Heed heed_;
    std::unique_ptr<Mind> mind_;
};

} // namespace

std::unique_ptr<benday::Bot> make_crew_bot(const State& state, int seat, benday::Skill skill,
                                           Heed heed) {
    return std::make_unique<CrewBot>(state, seat, skill, heed);
}

} // namespace oddjobs::bin_day
