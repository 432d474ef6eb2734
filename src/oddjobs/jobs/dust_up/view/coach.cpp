#include "oddjobs/jobs/dust_up/view/coach.hpp"

#include "benday/core/clock.hpp"
#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/jobs/dust_up/rules/fight.hpp"
#include "oddjobs/jobs/dust_up/rules/lifts.hpp"
#include "oddjobs/jobs/dust_up/rules/prize.hpp"
#include "oddjobs/jobs/dust_up/rules/toys.hpp"
#include "oddjobs/jobs/dust_up/rules/traps.hpp"
#include "oddjobs/jobs/dust_up/rules/tubes.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

namespace oddjobs::dust_up {
namespace {

/// By effort, the things that teach it.
constexpr std::array lessons_needed{2, 1, 1};

bool is_under_work(const State& state, const Alien& alien) {
    return std::ranges::any_of(state.things, [&](const Thing& thing) {
        return thing.at.y > alien.at.y && thing.owner != alien.side &&
               state.house.are_within(thing.at, alien.at, state.tuning.reach);
    });
}

bool is_at_way_up(const State& state, const Alien& alien) {
    return alien.at.y == 0 && std::ranges::any_of(state.house.ledges, [&](const Ledge& ledge) {
               return ledge.kind != Ledge::Kind::table &&
                      state.house.are_within(ledge.foot, alien.at, cell_width / 2);
           });
}

bool has_rival_within(const State& state, const Alien& alien, int distance) {
    return std::ranges::any_of(state.aliens, [&](const Alien& other) {
        return other.side != alien.side && state.house.are_within(alien.at, other.at, distance);
    });
}

} // namespace

Coach::Coach(const State& state) : state_(state), pupils_(state.aliens.size()) {}

void Coach::advance(std::span<const Event> events) {
    for (int seat = 0; seat < state_.seats(); ++seat) {
        int& ticks = pupils_.at(seat).holding_ticks;
        ticks = toy_held_by(state_, seat) == nothing ? 0 : ticks + 1;
    }
    for (const Event& event : events) {
        if (event.seat == nothing) {
            continue;
        }
        Pupil& pupil = pupils_.at(event.seat);
        ++pupil.done.at(static_cast<std::size_t>(event.what));
        if (event.what == Happening::broke || event.what == Happening::cleaned) {
            const Thing& thing = state_.things.at(event.thing);
            const Effort effort = thing.facts().effort;
            pupil.finished_on_tables += thing.at.y != floor_of(thing.at) ? 1 : 0;
            pupil.has_won_pet = pupil.has_won_pet || thing.kind == Kind::pet;
            pupil.finished.at(static_cast<std::size_t>(effort)) += event.count == 0 ? 1 : 0;
            pupil.has_fumbled = false;
        }
        pupil.has_fumbled = pupil.has_fumbled || event.what == Happening::let_go ||
                            event.what == Happening::missed_beat;
    }
}

std::optional<benday::LabelPart>
Coach::prompt_for(const benday::Locale& locale, const benday::ButtonNames& names, int seat) const {
    const Alien& alien = state_.aliens.at(seat);
    if (state_.winner || alien.is_down() || alien.act == Act::in_tube) {
        return std::nullopt;
    }
    for (const auto source :
         {&Coach::fighting_tip, &Coach::working_tip, &Coach::travelling_tip, &Coach::trick_tip}) {
        if (const std::optional<Tip> tip = (this->*source)(seat)) {
            return benday::LabelPart{
                .key = tip->button ? names[*tip->button] : "",
                .icon = std::string(tip->icon),
                .text = locale.text(tip->key, {{"WORK", work_name(locale, alien.side)}})};
        }
    }
    return std::nullopt;
}

std::optional<Coach::Tip> Coach::fighting_tip(int seat) const {
    const Alien& alien = state_.aliens.at(seat);
    const Pupil& pupil = pupils_.at(seat);
    const bool is_threatened = std::ranges::any_of(state_.aliens, [&](const Alien& other) {
        return other.act == Act::winding_up && is_in_the_way(state_, other, alien, cell_width / 2);
    });
    if (is_threatened && pupil.times(Happening::dodged) < 2) {
        return Tip{"DUST_DODGE", dodge_button};
    }
    if (has_rival_in_reach(state_, alien) && alien.act != Act::heaving && alien.clashes < 3) {
        return Tip{side_key("DUST_STRIKE_", alien.side), work_button};
    }
    if (state_.prize.is_contested() &&
        state_.house.are_within(alien.at, state_.prize.at, 2 * prize_radius) &&
        pupil.times(Happening::prize_won) == 0) {
        return Tip{.key = "DUST_CLAIM", .icon = "gnome"};
    }
    return std::nullopt;
}

std::optional<Coach::Tip> Coach::working_tip(int seat) const {
    constexpr std::array<std::string_view, 3> keys{"DUST_TAPS", "DUST_HOLD", "DUST_ON_BEAT"};
    const Alien& alien = state_.aliens.at(seat);
    const Pupil& pupil = pupils_.at(seat);
    const int index = thing_in_reach(state_, alien);
    if (index == nothing) {
        return std::nullopt;
    }
    const Thing& thing = state_.things.at(index);
    if (can_brew(state_, alien.side, index)) {
        return Tip{"DUST_BREW", work_button, "coffee"};
    }
    if (thing.kind == Kind::pet && !pupil.has_won_pet) {
        return Tip{"DUST_WIN_PET", work_button, "pet"};
    }
    if (thing.is_bolted) {
        return Tip{"DUST_PRISE", work_button, "bolt"};
    }
    const auto effort = static_cast<std::size_t>(effort_for(state_, thing));
    if (pupil.finished.at(effort) < lessons_needed.at(effort) ||
        (pupil.has_fumbled && effort > 0)) {
        return Tip{std::string(keys.at(effort)), work_button};
    }
    return std::nullopt;
}

std::optional<Coach::Tip> Coach::travelling_tip(int seat) const {
    const Alien& alien = state_.aliens.at(seat);
    const Pupil& pupil = pupils_.at(seat);
    if (lift_at(state_, alien) != nothing && pupil.times(Happening::rode) < 2) {
        return Tip{.key = alien.at.y == 0 ? "DUST_LIFT_UP" : "DUST_LIFT_DOWN", .icon = "lift"};
    }
    if (tube_at(state_, alien) != nothing && pupil.times(Happening::entered_tube) == 0) {
        return Tip{.key = "DUST_LIFT_UP", .icon = "tube"};
    }
    if (is_under_work(state_, alien) && pupil.finished_on_tables < 2) {
        return Tip{"DUST_JUMP_TO_REACH", jump_button};
    }
    if (is_at_way_up(state_, alien) && pupil.times(Happening::jumped) < 3) {
        return Tip{"DUST_JUMP", jump_button};
    }
    const bool is_full = alien.bag == state_.tuning.bag_size;
    if (is_full || (alien.bag > 2 && pupil.times(Happening::emptied) == 0)) {
        return Tip{.key = is_full ? "DUST_BAG_FULL" : "DUST_TO_CHUTE", .icon = "chute"};
    }
    return std::nullopt;
}

std::optional<Coach::Tip> Coach::trick_tip(int seat) const {
    const Alien& alien = state_.aliens.at(seat);
    const Pupil& pupil = pupils_.at(seat);
    const bool is_rival_near = has_rival_within(state_, alien, 4 * cell_width);
    if (pupil.holding_ticks > 0) {
        const bool is_due = is_rival_near || pupil.holding_ticks < benday::to_ticks(2);
        if (is_due && pupil.times(Happening::threw) == 0) {
            return Tip{"DUST_THROW", grab_button};
        }
    } else if (toy_in_reach(state_, alien) != nothing) {
        return pupil.times(Happening::grabbed) < 2 ? std::optional(Tip{"DUST_GRAB", grab_button})
                                                   : std::nullopt;
    } else if (const int thing = thing_to_bolt(state_, alien);
               thing != nothing && state_.things.at(thing).facts().worth > 1 &&
               pupil.times(Happening::bolted) == 0) {
        return Tip{"DUST_BOLT", grab_button, "bolt"};
    }
    if (is_rival_near && can_lay_trap(state_, alien) && pupil.times(Happening::laid_trap) == 0) {
        return Tip{side_key("DUST_TRAP_", alien.side), trap_button, trap_icon(alien.side)};
    }
    return std::nullopt;
}

} // namespace oddjobs::dust_up
