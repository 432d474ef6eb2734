#include "oddjobs/jobs/bin_day/view/prompts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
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

/// Whether a worker points at a way that has not been chosen yet.
bool is_advising(const Glimpse& glimpse, const Worker& worker) {
    const std::optional<Fork> fork = next_fork(glimpse.state.town().roads, glimpse.now().truck);
    return glimpse.now().clock < worker.pointing_until && fork && fork->chosen != worker.pointing;
}

/// Whether a worker has held one end of a skip for a while, with nobody at the other.
bool waits_at_skip(const World& world, int seat) {
    const Load* held = load_held(world, seat);
    return held != nullptr && held->kind == LoadKind::skip && held->state != LoadState::carried &&
           world.clock > world.crew[seat].busy.end + benday::to_ticks(0.6f);
}

/// What a worker has to say for itself, if anything.
std::vector<LabelPart> worker_parts(const Frame& frame, const Glimpse& glimpse, int seat,
                                    bool is_on_screen) {
    constexpr int introduction_ticks = benday::to_ticks(2);
    const World& world = glimpse.now();
    const Worker& worker = world.crew[seat];
    const bool is_person = frame.people.at(seat).has_value();
    const std::string name = seat_name(frame.locale, seat, is_person);
    if (worker.doing == Doing::knocked_out) {
        return {{.icon = "no_knock_outs", .text = frame.locale.text("LABEL_HELP")}};
    }
    if (worker.stray_ticks > 0 && is_person) {
        return {{.text = frame.locale.text("LABEL_STRAYING", {{"NAME", name}})}};
    }
    if (!is_on_screen || (is_person && world.clock < introduction_ticks)) {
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

void Prompts::advance(const World& world) {
    constexpr int seeking_ticks = benday::to_ticks(2.5f);
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const benday::Buttons held = world.crew[seat].held;
        if (held.has(Button::special) || held.has(Button::prev) || held.has(Button::next)) {
            seats_.at(seat).seeks_levers_until = world.clock + seeking_ticks;
        }
    }
}

void Prompts::draw(const Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
                   std::vector<benday::Rect> taken) {
    benday::Canvas& canvas = frame.canvas;
    const World& world = glimpse.now();
    if (world.ending != Ending::not_yet) {
        return;
    }

    // The sign stands at the junction that it is about, or with none left at the finish.
    const RoadGrid& roads = glimpse.state.town().roads;
    const std::optional<Fork> fork = next_fork(roads, world.truck);
    const Label sign = way_sign(frame.locale, glimpse.state, fork);
    if (!sign.parts.empty()) {
        const Tile tile = fork ? fork->junction.tile : glimpse.state.level->router.goal();
        draw_label(canvas, sign, canvas.project(viewport, raised(roads.centre(tile), 0.5f)), taken);
    }

    bool is_advised = std::ranges::any_of(
        world.crew, [&](const Worker& worker) { return is_advising(glimpse, worker); });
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
        const bool seeks_levers = is_advised || world.clock < shown.seeks_levers_until;
        is_advised = false;
        const Prompt prompt = prompt_for(frame.locale, glimpse, {seat, *names, seeks_levers});
        const std::string words = prompt.parts.empty() ? "" : prompt.parts.front().text;
        if (words != shown.words) {
            shown.words = words;
            shown.words_since = glimpse.seconds;
        }
        if (!prompt.parts.empty()) {
            const float grown = benday::overshoot((glimpse.seconds - shown.words_since) * 7);
            draw_label(canvas, {prompt.parts, tint, 0.7f + 0.3f * grown},
                       canvas.project(viewport, prompt.subject), taken);
        }
    }
}

} // namespace oddjobs::bin_day
