#include "oddjobs/jobs/bin_day/view/prompts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/jobs/bin_day/view/crew_labels.hpp"
#include "oddjobs/jobs/bin_day/view/gear_labels.hpp"
#include "oddjobs/jobs/bin_day/view/prompter.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::Frame;
using benday::Label;
using benday::LabelPart;
using benday::raised;

/// An arrow that points the way that a heading runs on the screen.
LabelPart arrow_toward(Heading heading, bool faint = false) {
    constexpr float north_tilt = 15;
    return {.icon = "arrow",
            .icon_tilt = north_tilt + 90.0f * static_cast<float>(heading),
            .faint = faint};
}

/// The seconds left of a halt, the ways on at the next junction, and a warning if they are too
/// long.
Label way_sign(const benday::Locale& locale, const State& state, const std::optional<Fork>& fork) {
    Label sign{.fill = palette::mint};
    const World& world = state.world;
    if (world.truck.halt.is_running(world.clock)) {
        const int seconds = 1 + (world.truck.halt.end - world.clock - 1) / benday::ticks_per_second;
        sign.parts.push_back({.icon = "brake", .text = std::to_string(seconds)});
    }
    if (fork) {
        for (const Heading way : ways_at(*state.level, fork->junction)) {
            sign.parts.push_back(arrow_toward(way, way != fork->chosen));
        }
    }
    if (!is_on_time(state)) {
        sign.parts.push_back({.icon = "par", .text = locale.text("LABEL_TOO_FAR")});
        sign.fill = palette::orange;
    }
    return sign;
}

/// It stands at the junction that it is about, or with none left at the finish.
void draw_way_sign(const Frame& frame, const State& state, const benday::Viewport& viewport,
                   std::vector<benday::Rect>& taken) {
    const RoadGrid& roads = state.town().roads;
    const std::optional<Fork> fork = next_fork(roads, state.world.truck);
    const Label sign = way_sign(frame.locale, state, fork);
    if (!sign.parts.empty()) {
        const Tile tile = fork ? fork->junction.tile : state.level->router.goal();
        const vec2 place = frame.canvas.project(viewport, raised(roads.centre(tile), 0.5f));
        draw_label(frame.canvas, sign, place, taken);
    }
}

/// Whether both are about one thing, so that the lesson can stand for the prompt.
bool says_the_same(const Prompt& lesson, const Prompt& prompt) {
    return !lesson.parts.empty() && benday::within(benday::on_ground(lesson.subject),
                                                   benday::on_ground(prompt.subject), 1.5f);
}

/// Whether a worker points at a way that has not been chosen yet.
bool is_advising(const Glimpse& glimpse, const Worker& worker) {
    const std::optional<Fork> fork = next_fork(glimpse.state.town().roads, glimpse.now().truck);
    return glimpse.now().clock < worker.pointing_until && fork && fork->chosen != worker.pointing;
}

/// Whether a worker has held one end of a heavy load for a while, with nobody at the other.
bool waits_at_skip(const World& world, int seat) {
    const Load* held = load_held(world, seat);
    return held != nullptr && held->is_heavy() && held->state != LoadState::carried &&
           world.clock > world.crew[seat].busy.end + benday::to_ticks(0.6f);
}

/// What a worker has to say for itself, if anything.
std::vector<LabelPart> worker_parts(const Frame& frame, const Glimpse& glimpse, int seat,
                                    bool is_on_screen) {
    const World& world = glimpse.now();
    const Worker& worker = world.crew[seat];
    const bool is_person = frame.people.at(seat).has_value();
    const std::string name = seat_name(frame, seat);
    if (worker.doing == Doing::knocked_out) {
        return {{.icon = "no_knock_outs", .text = frame.locale.text("LABEL_HELP")}};
    }
    if (worker.stray_ticks > 0 && is_person) {
        return {{.text = frame.locale.text("LABEL_STRAYING", {{"NAME", name}})}};
    }
    if (!is_on_screen) {
        return {{.text = name}};
    }
    if (!is_person && waits_at_skip(world, seat)) {
        return {{.text = frame.locale.text("LABEL_NEEDS_A_HAND")}};
    }
    if (is_advising(glimpse, worker)) {
        LabelPart advice = arrow_toward(worker.pointing);
        advice.text = frame.locale.text("LABEL_BETTER_WAY");
        return {advice};
    }
    return {};
}

} // namespace

float Prompts::Growth::scale_for(const Prompt& prompt, float seconds) {
    const std::string now = prompt.parts.empty() ? "" : prompt.parts.front().text;
    if (now != words) {
        words = now;
        since = seconds;
    }
    return 0.7f + 0.3f * benday::overshoot((seconds - since) * 7);
}

void Prompts::advance(const State& state) {
    constexpr int seeking_ticks = benday::to_ticks(2.5f);
    const World& world = state.world;
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const benday::Buttons held = world.crew[seat].held;
        const bool wants_halt =
            held.has(Button::special) && rewinds_left(state) == 0 && !state.ledger.is_rewinding;
        if (wants_halt || held.has(Button::prev) || held.has(Button::next)) {
            seats_.at(seat).seeks_levers_until = state.ledger.tick + seeking_ticks;
        }
    }
    lessons_.advance(world);
    introductions_.advance(state);
}

void Prompts::react(const Event& event) {
    lessons_.react(event);
}

void Prompts::draw(const Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
                   std::vector<benday::Rect>& taken) {
    benday::Canvas& canvas = frame.canvas;
    const World& world = glimpse.now();
    if (world.ending != Ending::not_yet) {
        return;
    }

    draw_gear_labels(frame, glimpse, viewport, taken);
    if (glimpse.state.ledger.is_rewinding) {
        return;
    }
    // Until the first bin is in, nothing competes with its lesson.
    const auto pupil = static_cast<int>(
        std::ranges::find_if(frame.people, [](const auto& names) { return names.has_value(); }) -
        frame.people.begin());
    const bool is_first_lesson =
        frame.teaches && pupil < benday::most_seats && lessons_.is_beginner(pupil);
    if (glimpse.state.level->has_levers() && !is_first_lesson) {
        draw_way_sign(frame, glimpse.state, viewport, taken);
    }
    if (!is_first_lesson || is_hopper_full(glimpse.state)) {
        draw_crew_labels(frame, glimpse, viewport, taken);
    }
    introductions_.draw(frame, viewport, taken);

    const auto show = [&](const Prompt& prompt, Colour fill, Growth& growth) {
        const float scale = growth.scale_for(prompt, glimpse.seconds);
        if (!prompt.parts.empty()) {
            draw_label(canvas, {prompt.parts, fill, scale},
                       canvas.project(viewport, prompt.subject), taken);
        }
    };
    bool is_teaching = frame.teaches;
    bool is_advised = world.truck.doubt.is_running(world.clock) ||
                      std::ranges::any_of(world.crew, [&](const Worker& worker) {
                          return is_advising(glimpse, worker);
                      });
    for (int seat = 0; seat < glimpse.state.level->seats; ++seat) {
        const Colour tint = mix(palette::seats.at(seat), palette::white, 0.55f);
        const vec3 feet = glimpse.worker(seat);
        const bool is_on_screen = benday::Rect{.size = canvas.size()}.contains(
            canvas.project(viewport, feet + vec3{0, 1, 0}));
        const Label own{.parts = worker_parts(frame, glimpse, seat, is_on_screen), .fill = tint};
        if (!own.parts.empty()) {
            draw_label(canvas, own, canvas.project(viewport, feet + over_head), taken);
        }

        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (!names || world.clock == 0) {
            continue;
        }
        // Only the first person is sent to the levers, so that the cab gets one label.
        Seat& shown = seats_.at(seat);
        const bool seeks_levers =
            is_advised || glimpse.state.ledger.tick < shown.seeks_levers_until;
        const Prompted person{seat, *names, seeks_levers};
        const Prompt prompt = prompt_for(frame.locale, glimpse, person);
        Prompt lesson;
        if (is_teaching) {
            lesson = lessons_.prompt_for(frame.locale, glimpse, person);
            show(lesson, palette::yellow, lesson_);
        }
        if (!says_the_same(lesson, prompt) && (lesson.parts.empty() || !is_first_lesson)) {
            show(prompt, tint, shown.prompt);
        }
        is_advised = false;
        is_teaching = false;
    }
}

} // namespace oddjobs::bin_day
