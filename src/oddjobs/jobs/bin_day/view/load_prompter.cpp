#include "oddjobs/jobs/bin_day/view/load_prompter.hpp"

#include "oddjobs/jobs/bin_day/level/yards.hpp"
#include "oddjobs/jobs/bin_day/rules/aiming.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::raised;

class LoadPrompter {
public:
    LoadPrompter(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person,
                 const Load& held)
        : locale_(locale), glimpse_(glimpse), person_(person), held_(held) {}

    Prompt for_heavy() const {
        if (held_.state != LoadState::carried) {
            return {{{.text = locale_.text("PROMPT_TAKES_TWO")},
                     {.key = person_.names[Button::use], .text = locale_.text("PROMPT_LET_GO")}},
                    raised(held_.position) + over_head};
        }
        if (can_throw(glimpse_.state, person_.seat)) {
            return for_hopper(throw_target(glimpse_.state, person_.seat));
        }
        const Yard* yard = yard_at(*glimpse_.state.level, held_.position);
        return yard != nullptr ? point("sofas", "PROMPT_PIVOT", raised(gate_of(*yard), 1))
                               : point("bins", "PROMPT_IN_HERE", hopper());
    }

    Prompt for_light() const {
        const Target target = throw_target(glimpse_.state, person_.seat);
        const std::optional<Rival>& rival = glimpse_.now().conditions.rival;
        if (rival && (target.kind == TargetKind::rival || held_.fuse.is_lit)) {
            return throw_it("PROMPT_THROW", raised(rival->position, 3));
        }
        if (target.kind == TargetKind::mate) {
            const bool is_alone = glimpse_.state.level->seats == 1;
            const char* const if_lit = is_alone ? "PROMPT_JUGGLE" : "PROMPT_HOT_POTATO";
            return throw_it(held_.fuse.is_lit ? if_lit : "PROMPT_PASS",
                            glimpse_.worker(target.index) + over_head);
        }
        if (held_.kind == LoadKind::bucket) {
            return target.kind == TargetKind::fire
                       ? throw_it("PROMPT_THROW", raised(target.position, 3.6f))
                       : Prompt{};
        }
        return held_.is_sorted() ? for_chute(target) : for_hopper(target);
    }

private:
    vec3 hopper() const {
        return raised(hopper_of(glimpse_.truck()), 3.2f);
    }

    Prompt throw_it(std::string_view key, vec3 subject) const {
        return {{{.key = person_.names[Button::attack], .text = locale_.text(key)}}, subject};
    }

    Prompt point(std::string icon, std::string_view key, vec3 subject) const {
        return {{{.icon = std::move(icon), .text = locale_.text(key)}}, subject};
    }

    Prompt for_chute(const Target& target) const {
        const vec3 chute = raised(chute_of(glimpse_.truck(), held_.contents), 3);
        if (target.kind == TargetKind::chute && !is_astray(glimpse_.now(), held_) &&
            !glimpse_.now().conditions.spoils_throws) {
            return throw_it("PROMPT_THROW", chute);
        }
        return point(held_.contents == Contents::glass ? "glass" : "paper", "PROMPT_THIS_SIDE",
                     chute);
    }

    /// A throw is not suggested while it would fail.
    Prompt for_hopper(const Target& target) const {
        const World& world = glimpse_.now();
        if (target.kind != TargetKind::hopper || is_hopper_full(glimpse_.state) ||
            is_crushing(world) || world.conditions.spoils_throws) {
            return point("bins", "PROMPT_IN_HERE", hopper());
        }
        const bool is_long = !benday::within(held_.position, target.position,
                                             glimpse_.state.tuning().throwing.long_from);
        return throw_it(is_long ? "PROMPT_LONG_THROW" : "PROMPT_THROW", hopper());
    }

    const benday::Locale& locale_;
    const Glimpse& glimpse_;
    const Prompted& person_;
    const Load& held_;
};

} // namespace

Prompt prompt_for_load(const benday::Locale& locale, const Glimpse& glimpse, const Prompted& person,
                       const Load& held) {
    const LoadPrompter prompter(locale, glimpse, person, held);
    return held.is_heavy() ? prompter.for_heavy() : prompter.for_light();
}

} // namespace oddjobs::bin_day
