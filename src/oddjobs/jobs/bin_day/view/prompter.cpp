#include "oddjobs/jobs/bin_day/view/prompter.hpp"

#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::LabelPart;
using benday::raised;

/// The nearest that burns within so many metres, or null.
const Fire* fire_near(const World& world, vec2 from, float metres) {
    float least = metres;
    const Fire* nearest = nullptr;
    for (const Fire& fire : world.fires) {
        if (fire.state == FireState::burning && benday::within(fire.position, from, least)) {
            least = glm::distance(fire.position, from);
            nearest = &fire;
        }
    }
    return nearest;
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
        if (!worker.is_up()) {
            return {};
        }
        if (raccoon != none && (!held || !held->full)) {
            return {{press(Button::attack, "PROMPT_WHACK")},
                    glimpse_.raccoon(raccoon) + vec3{0, 2.4f, 0}};
        }
        const bool is_at_cab = is_at_levers(world, seat_);
        const bool can_climb_in = offer.verb == Verb::climb_in;
        if (is_at_cab && (seeks_levers_ || can_climb_in || offer.verb == Verb::nothing)) {
            return at_levers(can_climb_in);
        }
        if (held && held->full && offer.verb == Verb::put_down) {
            return while_carrying(*held);
        }
        if (offer.verb == Verb::nothing || offer.verb == Verb::put_down) {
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
        case Verb::lift_skip:
            return use(has_belt() ? "PROMPT_PICK_UP" : "PROMPT_LIFT_SKIP", 2.4f);
        case Verb::fill:
            return use("PROMPT_FILL", over_head.y);
        default:
            return {};
        }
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
        if (seeks_levers_) {
            return {{{.icon = "lever", .text = locale_.text("PROMPT_LEVERS_HERE")}},
                    raised(levers_of(truck, from), 2)};
        }
        constexpr float beside_fire = 8;
        if (const Fire* fire = fire_near(glimpse_.now(), from, beside_fire)) {
            const vec2 water = best_water(glimpse_.state.town(), truck, from, fire->position);
            return {{{.icon = "water", .text = locale_.text("PROMPT_WATER_HERE")}},
                    raised(water, 1.5f)};
        }
        return {};
    }

    Prompt while_carrying(const Load& held) const {
        const vec3 hopper = raised(hopper_of(glimpse_.truck()), 3.2f);
        if (held.kind == LoadKind::skip && held.state != LoadState::carried) {
            return {
                {{.text = locale_.text("PROMPT_TAKES_TWO")}, press(Button::use, "PROMPT_LET_GO")},
                raised(held.position) + over_head};
        }
        const Target target =
            held.kind == LoadKind::skip ? Target{} : throw_target(glimpse_.state, seat_);
        if (target.kind == TargetKind::mate) {
            return {{press(Button::attack, "PROMPT_PASS")},
                    glimpse_.worker(target.index) + over_head};
        }
        if (target.kind == TargetKind::fire) {
            return {{press(Button::attack, "PROMPT_THROW")}, raised(target.position, 3.6f)};
        }
        if (target.kind == TargetKind::hopper) {
            const bool is_long = !benday::within(held.position, target.position,
                                                 glimpse_.state.tuning().throwing.long_from);
            return {{press(Button::attack, is_long ? "PROMPT_LONG_THROW" : "PROMPT_THROW")},
                    hopper};
        }
        if (held.kind == LoadKind::bucket) {
            return {};
        }
        return {{{.icon = "bins", .text = locale_.text("PROMPT_IN_HERE")}}, hopper};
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
