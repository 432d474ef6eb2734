#include "oddjobs/jobs/bin_day/view/prompter.hpp"

#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/tossing.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/rules/whacks.hpp"
#include "oddjobs/jobs/bin_day/view/load_prompter.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::LabelPart;
using benday::raised;

/// The nearest that burns within so many metres, or null.
const Fire* fire_near(const World& world, vec2 from, float metres) {
    const int index = nearest_of(world.fires, from, metres,
                                 [](const Fire& fire) { return fire.state == FireState::burning; });
    return index == none ? nullptr : &world.fires[index];
}

/// Words the prompts of one person.
class Prompter {
public:
    Prompter(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person)
        : locale_(locale), glimpse_(glimpse), seat_(person.seat), names_(person.names),
          seeks_levers_(person.seeks_levers) {}

    Prompt prompt() const {
        const World& world = glimpse_.now();
        const Worker& worker = world.crew[seat_];
        const Offer offer = offer_worth_showing();
        const Load* held = load_held(world, seat_);
        const int raccoon = raccoon_in_reach(glimpse_.state, seat_);
        if (worker.doing == Doing::driving) {
            return at_wheel();
        }
        if (worker.doing == Doing::carried) {
            return {{press(Button::dash, "PROMPT_WRIGGLE")}, glimpse_.worker(seat_) + over_head};
        }
        if (!worker.is_up()) {
            return {};
        }
        if (worker.carrying != none) {
            return {{press(Button::attack, "PROMPT_TOSS")},
                    raised(throw_target(glimpse_.state, seat_).position, 2)};
        }
        if (Prompt whack = held == nullptr ? for_whack() : Prompt{}; !whack.parts.empty()) {
            return whack;
        }
        if (raccoon != none && (!held || !held->full)) {
            return {{press(Button::attack, "PROMPT_WHACK")},
                    glimpse_.raccoon(raccoon) + vec3{0, 2.4f, 0}};
        }
        if (const int pest = pest_to_butt(); pest != none) {
            return {{press(Button::dash, "PROMPT_BUTT")},
                    glimpse_.raccoon(pest) + vec3{0, 2.4f, 0}};
        }
        const bool is_at_cab = is_at_levers(glimpse_.state, seat_);
        const bool can_climb_in = offer.verb == Verb::climb_in;
        if (is_at_cab && (seeks_levers_ || can_climb_in || offer.verb == Verb::nothing)) {
            return at_levers(can_climb_in);
        }
        if (held && held->full &&
            (offer.verb == Verb::put_down || held->fuse.is_lit || is_astray(world, *held))) {
            return prompt_for_load(locale_, glimpse_, {seat_, names_}, *held);
        }
        if (offer.verb == Verb::nothing || offer.verb == Verb::put_down ||
            (offer.verb == Verb::lift_mate && !prize_near())) {
            return where_to_go(worker.position);
        }
        return for_offer(offer);
    }

private:
    LabelPart press(Button button, std::string_view key) const {
        return {.key = names_[button], .text = locale_.text(key)};
    }

    bool has_belt() const {
        return wears(*glimpse_.state.level, seat_, PowerUp::lifting_belt);
    }

    /// The pest that a dash in a helmet would run into, or `none`.
    int pest_to_butt() const {
        constexpr float dash_reach = 3.8f;
        constexpr float straight_ahead = 0.9f;
        const Worker& worker = glimpse_.now().crew[seat_];
        return nearest_of(
            glimpse_.now().raccoons, worker.position, dash_reach, [&](const Raccoon& raccoon) {
                return raccoon.is_at_large() &&
                       wears(*glimpse_.state.level, seat_, PowerUp::helmet) &&
                       is_in_cone(worker.pose(), dash_reach, straight_ahead, raccoon.position);
            });
    }

    /// Water is to be had all along the truck's side, but is worth a word only near a fire.
    Offer offer_worth_showing() const {
        constexpr float in_sight = 22;
        const Offer offer = offer_for(glimpse_.state, seat_);
        const bool is_idle_tap = offer.verb == Verb::fill &&
                                 fire_near(glimpse_.now(), offer.position, in_sight) == nullptr;
        return is_idle_tap ? Offer{} : offer;
    }

    Prompt for_offer(const Offer& offer) const {
        const auto use = [&](std::string_view key, float height) {
            return Prompt{{press(Button::use, key)}, raised(offer.position, height)};
        };
        switch (offer.verb) {
        case Verb::help_up:
            return use("PROMPT_HELP_UP", 1.5f);
        case Verb::tip:
            return use("PROMPT_TIP", 3.6f);
        case Verb::douse:
            return use("PROMPT_DOUSE", 3.6f);
        case Verb::pick_up:
            return use("PROMPT_PICK_UP", 2.4f);
        case Verb::snatch:
            return use("PROMPT_SNATCH", 2.4f);
        case Verb::crush:
            return use("PROMPT_CRUSH", 4.4f);
        case Verb::wait:
            return {{{.icon = "crusher", .text = locale_.text("PROMPT_WAIT")}},
                    raised(offer.position, 4.4f)};
        case Verb::crank:
            return use("CALL_CRANK", 2.4f);
        case Verb::lift_mate:
            return use("PROMPT_LIFT_MATE", over_head.y);
        case Verb::lift_heavy:
            return use(has_belt() || glimpse_.state.level->seats == 1 ? "PROMPT_PICK_UP"
                                                                      : "PROMPT_LIFT_SKIP",
                       2.4f);
        case Verb::fill:
            return use("PROMPT_FILL", over_head.y);
        default:
            return {};
        }
    }

    /// A whack that is not at a pest: one that a twist calls for, or that works the truck's gear.
    Prompt for_whack() const {
        constexpr float near = 4.5f;
        const World& world = glimpse_.now();
        const std::vector<Call>& calls = world.conditions.calls;
        const int call = nearest_of(calls, world.crew[seat_].position, near, [](const Call& each) {
            return each.task == Task::shoo || each.task == Task::flush || each.task == Task::shut;
        });
        if (call != none) {
            const bool is_bird = calls[call].task == Task::shoo;
            const char* const otherwise =
                calls[call].task == Task::shut ? "CALL_SHUT" : "CALL_FLUSH";
            return {{press(Button::attack, is_bird ? "CALL_SHOO" : otherwise)},
                    raised(calls[call].position, is_bird ? 5 : 2.6f)};
        }
        const auto [victim, index] = whack_for(glimpse_.state, seat_);
        if (victim == Victim::tap) {
            return {{press(Button::attack, "GEAR_WATER_CANNON")},
                    glimpse_.worker(seat_) + over_head};
        }
        return victim == Victim::bin || victim == Victim::arm_bin
                   ? for_bin(world.loads[index], victim)
                   : Prompt{};
    }

    /// A stroke is urged only while it would send the bin in, or back to a rival.
    Prompt for_bin(const Load& bin, Victim victim) const {
        const State& state = glimpse_.state;
        const vec3 subject = raised(bin.position, 2.4f);
        if (victim == Victim::arm_bin) {
            return {
                {press(Button::use, "PROMPT_PICK_UP"), press(Button::attack, "GEAR_GRABBER_ARM")},
                subject};
        }
        if (bin.contents != Contents::rubbish || is_hopper_full(state)) {
            return {};
        }
        const TargetKind aim = target_for(state, seat_, bin).kind;
        if (aim == TargetKind::hopper || aim == TargetKind::rival) {
            return {{press(Button::attack, "PROMPT_STRIKE")}, subject};
        }
        const bool is_in_range = can_throw_into_hopper(*state.level, glimpse_.truck(), bin.position,
                                                       hopper_throw_range(*state.level, seat_));
        if (state.world.conditions.bins_slide && is_in_range) {
            return {{{.icon = "twist_black_ice", .text = locale_.text("PROMPT_LINE_UP")}}, subject};
        }
        return offer_for(state, seat_).verb == Verb::pick_up
                   ? Prompt{{press(Button::use, "PROMPT_PICK_UP"),
                             press(Button::attack, "PROMPT_DRIVE_BIN")},
                            subject}
                   : Prompt{};
    }

    /// Where a prize stands behind a hedge nearby, if one does.
    std::optional<vec2> prize_near() const {
        constexpr float near = 9;
        const World& world = glimpse_.now();
        const int index =
            nearest_of(world.loads, world.crew[seat_].position, near, [&](const Load& load) {
                return load.lies() && load.contents == Contents::prize &&
                       yard_at(*glimpse_.state.level, load.position) != nullptr;
            });
        return index == none ? std::nullopt : std::optional(world.loads[index].position);
    }

    Prompt at_wheel() const {
        Prompt prompt{.subject = glimpse_.worker(seat_) + over_head};
        if (glimpse_.now().truck.speed == 0) {
            prompt.parts.push_back({.key = names_.stick, .text = locale_.text("PROMPT_DRIVE")});
        }
        prompt.parts.push_back(press(Button::use, "PROMPT_CLIMB_OUT"));
        return prompt;
    }

    Prompt at_levers(bool can_climb_in) const {
        Prompt prompt{.subject = glimpse_.worker(seat_) + over_head};
        if (can_climb_in) {
            prompt.parts.push_back(press(Button::use, "PROMPT_CLIMB_IN"));
        }
        if (next_fork(glimpse_.state.town().roads, glimpse_.now().truck)) {
            prompt.parts.push_back(press(Button::next, "PROMPT_CHANGE_WAY"));
        }
        if (can_halt(glimpse_.now())) {
            prompt.parts.push_back(press(Button::special, "PROMPT_HALT"));
        }
        return prompt;
    }

    Prompt where_to_go(vec2 from) const {
        const benday::Pose truck = glimpse_.truck();
        if (seeks_levers_ && glimpse_.state.level->has_levers()) {
            return {{{.icon = "lever", .text = locale_.text("PROMPT_LEVERS_HERE")}},
                    raised(levers_of(truck, from), 2)};
        }
        constexpr float beside_fire = 8;
        if (const Fire* fire = fire_near(glimpse_.now(), from, beside_fire)) {
            const vec2 water = best_water(glimpse_.state.town(), truck, from, fire->position);
            return {{{.icon = "water", .text = locale_.text("PROMPT_WATER_HERE")}},
                    raised(water, 1.5f)};
        }
        if (const std::optional<vec2> prize = prize_near()) {
            const LabelPart by_mate{.icon = "prize", .text = locale_.text("PROMPT_MATE_OVER")};
            return {{may_vault_in(*glimpse_.state.level) ? press(Button::dash, "PROMPT_VAULT")
                                                         : by_mate},
                    raised(*prize, 2.4f)};
        }
        return {};
    }

    const benday::Locale& locale_;
    const Glimpse& glimpse_;
    int seat_;
    const benday::ButtonNames& names_;
    bool seeks_levers_;
};

} // namespace

Prompt prompt_for(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person) {
    return Prompter(locale, glimpse, person).prompt();
}

} // namespace oddjobs::bin_day
