#include "oddjobs/jobs/dust_up/view/prompts.hpp"

#include "oddjobs/jobs/dust_up/rules/lifts.hpp"
#include "oddjobs/jobs/dust_up/rules/rules.hpp"
#include "oddjobs/jobs/dust_up/rules/work.hpp"
#include "oddjobs/jobs/dust_up/view/wording.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr int things_to_learn = 4;

struct Prompt {
    benday::LabelPart part;
    int x = 0;
};

/// Something that is worth a jump from here: a thing on a table, crates or a spring.
std::optional<int> jump_nearby(const State& state, const Alien& alien) {
    const auto is_near = [&](ivec2 point) {
        return floor_of(point) == alien.at.y &&
               state.house.ring.distance(point.x, alien.at.x) < cell_width / 2;
    };
    for (const Thing& thing : state.things) {
        if (thing.at.y > alien.at.y && thing.owner != alien.side && is_near(thing.at)) {
            return thing.at.x;
        }
    }
    for (const int hatch : state.house.hatches) {
        if (is_near({hatch, 0})) {
            return hatch;
        }
    }
    return std::nullopt;
}

std::optional<Prompt> prompt_for(const benday::Locale& locale, const benday::ButtonNames& names,
                                 const State& state, const Alien& alien) {
    const bool is_learning = alien.finished < things_to_learn;
    const int thing = thing_in_reach(state, alien);
    if (can_brew(state, alien.side, thing)) {
        return Prompt{{names[work_button], "coffee", locale.text("DUST_BREW")},
                      state.things.at(thing).at.x};
    }
    if (thing != nothing && is_learning) {
        return Prompt{{.key = names[work_button], .text = work_name(locale, alien.side)},
                      state.things.at(thing).at.x};
    }
    if (const int lift = lift_at(state, alien); lift != nothing) {
        const bool goes_up = alien.at.y == 0;
        return Prompt{{.icon = "arrow",
                       .text = locale.text(goes_up ? "DUST_LIFT_UP" : "DUST_LIFT_DOWN"),
                       .icon_tilt = goes_up ? 0.0f : 180.0f},
                      state.lifts.at(lift).x};
    }
    if (const std::optional<int> x = jump_nearby(state, alien); x && is_learning) {
        return Prompt{{.key = names[jump_button], .text = locale.text("DUST_JUMP")}, *x};
    }
    return std::nullopt;
}

} // namespace

void draw_prompt(const benday::Frame& frame, const State& state, int seat, const Sight& sight) {
    constexpr int height = 2150;
    const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
    const Alien& alien = state.aliens.at(seat);
    const std::optional<Prompt> prompt =
        names && !state.winner ? prompt_for(frame.locale, *names, state, alien) : std::nullopt;
    if (!prompt) {
        return;
    }
    std::vector<Rect> taken;
    for (const vec2 point : sight.lens.points_of({prompt->x, floor_of(alien.at) + height}, 0)) {
        draw_label(frame.canvas, {.parts = {prompt->part}}, point, taken);
    }
}

} // namespace oddjobs::dust_up
