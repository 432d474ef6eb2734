#include "oddjobs/jobs/bin_day/view/prompts.hpp"

#include "benday/core/clock.hpp"
#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/raccoons.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

using benday::Button;
using benday::Frame;
using benday::Label;
using benday::LabelPart;
using benday::raised;

constexpr float over_head = 2.9f;

/// Parts of a label, and the point of the world that it is about.
struct Prompt {
    std::vector<LabelPart> parts;
    vec3 subject{};
};

/// Words the prompts of one person.
class Prompter {
public:
    Prompter(const Frame& frame, const Glimpse& glimpse, int seat, const benday::ButtonNames& names)
        : locale_(frame.locale), glimpse_(glimpse), seat_(seat), names_(names) {}

    Prompt prompt() const {
        const World& world = glimpse_.now();
        const Worker& worker = world.crew[seat_];
        const Offer offer = offer_for(glimpse_.state, seat_);
        const Load* held = load_held(world, seat_);
        const int raccoon = raccoon_in_reach(world, worker.position);
        if (!worker.is_up()) {
            return {};
        }
        if (raccoon != none && (!held || !held->full)) {
            return {{press(Button::attack, "PROMPT_WHACK")},
                    glimpse_.raccoon(raccoon) + vec3{0, 2.4f, 0}};
        }
        if (held && offer.verb == Verb::put_down) {
            return while_carrying(*held);
        }
        if (is_at_levers(world, seat_) &&
            (offer.verb == Verb::change_way || offer.verb == Verb::nothing)) {
            return at_levers(offer);
        }
        return for_offer(offer);
    }

private:
    LabelPart press(Button button, std::string_view key) const {
        return {.key = names_[button], .text = locale_.text(key)};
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
            return use("PROMPT_LIFT_SKIP", 2.4f);
        case Verb::fill:
            return use("PROMPT_FILL", over_head);
        default:
            return {};
        }
    }

    Prompt at_levers(const Offer& offer) const {
        Prompt prompt{.subject = glimpse_.worker(seat_) + vec3{0, over_head, 0}};
        if (offer.verb == Verb::change_way) {
            prompt.parts.push_back(press(Button::use, "PROMPT_CHANGE_WAY"));
        }
        if (can_halt(glimpse_.now())) {
            prompt.parts.push_back(press(Button::special, "PROMPT_HALT"));
        }
        return prompt;
    }

    Prompt while_carrying(const Load& held) const {
        const vec3 hopper = raised(hopper_of(glimpse_.truck()), 3.2f);
        if (held.kind == LoadKind::skip && held.state != LoadState::carried) {
            return {
                {{.text = locale_.text("PROMPT_TAKES_TWO")}, press(Button::use, "PROMPT_LET_GO")},
                raised(held.position, over_head)};
        }
        const Target target =
            held.kind == LoadKind::skip ? Target{} : throw_target(glimpse_.state, seat_);
        if (target.kind == TargetKind::mate && held.full) {
            return {{press(Button::attack, "PROMPT_PASS")},
                    glimpse_.worker(target.index) + vec3{0, over_head, 0}};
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
};

/// An arrow that points the way that a heading runs on the screen.
LabelPart arrow_toward(Heading heading, bool faint = false) {
    constexpr float north_tilt = 15;
    return {.icon = "arrow",
            .icon_tilt = north_tilt + 90.0f * static_cast<float>(heading),
            .faint = faint};
}

/// The ways on at the next junction, and the seconds left of a halt.
std::vector<LabelPart> truck_parts(const State& state) {
    std::vector<LabelPart> parts;
    const World& world = state.world;
    if (world.truck.halt.is_running(world.clock)) {
        const int seconds = 1 + (world.truck.halt.end - world.clock - 1) / benday::ticks_per_second;
        parts.push_back({.icon = "brake", .text = std::to_string(seconds)});
    }
    if (const std::optional<Fork> fork = next_fork(state.town().roads, world.truck)) {
        const std::vector<Heading> ways = exits(state.town().roads, fork->junction);
        for (const Heading way : {Heading::west, Heading::north, Heading::south, Heading::east}) {
            if (std::ranges::find(ways, way) != ways.end()) {
                parts.push_back(arrow_toward(way, way != fork->chosen));
            }
        }
    }
    return parts;
}

/// What a worker has to say for itself, if anything.
std::vector<LabelPart> worker_parts(const Frame& frame, const Glimpse& glimpse, int seat,
                                    bool is_on_screen) {
    constexpr int introduction_ticks = benday::to_ticks(3);
    const World& world = glimpse.now();
    const Worker& worker = world.crew[seat];
    const bool is_person = frame.people.at(seat).has_value();
    const std::string name = seat_name(frame.locale, seat, is_person);
    if (worker.doing == Doing::knocked_out) {
        const int seconds = 1 + (worker.busy.end - world.clock - 1) / benday::ticks_per_second;
        return {{.text = frame.locale.text("LABEL_HELP", {{"SECONDS", seconds}})}};
    }
    if (worker.stray_ticks > 0 && is_person) {
        return {{.text = frame.locale.text("LABEL_STRAYING", {{"NAME", name}})}};
    }
    if (!is_on_screen || (is_person && world.clock < introduction_ticks)) {
        return {{.text = name}};
    }
    if (world.clock < worker.pointing_until) {
        LabelPart advice = arrow_toward(worker.pointing);
        advice.text = frame.locale.text("LABEL_BETTER_WAY");
        return {advice};
    }
    return {};
}

void draw_health(benday::Canvas& canvas, const Glimpse& glimpse, const benday::Viewport& viewport) {
    const World& world = glimpse.now();
    const Tuning& tuning = glimpse.state.tuning();
    const auto pips = [&](vec3 at, int filled, int count) {
        const vec2 point = canvas.project(viewport, at);
        if (benday::Rect{.size = canvas.size()}.contains(point)) {
            draw_pips(canvas, point, filled, count, 10);
        }
    };
    for (int seat = 0; seat < std::ssize(world.crew); ++seat) {
        const int health = world.crew[seat].health;
        if (health > 0 && health < tuning.crew.health) {
            pips(glimpse.worker(seat) + vec3{0, over_head, 0}, health, tuning.crew.health);
        }
    }
    for (int index = 0; index < std::ssize(world.raccoons); ++index) {
        if (world.raccoons[index].is_at_large()) {
            pips(glimpse.raccoon(index) + vec3{0, 2, 0}, world.raccoons[index].health,
                 tuning.raccoons.health);
        }
    }
    for (const Fire& fire : world.fires) {
        if (fire.state == FireState::burning) {
            pips(raised(fire.position - screen_up * 1.1f), fire.size, largest_fire);
        }
    }
}

} // namespace

void Prompts::draw(const Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
                   std::vector<benday::Rect> taken) {
    benday::Canvas& canvas = frame.canvas;
    if (glimpse.now().ending != Ending::not_yet) {
        return;
    }
    draw_health(canvas, glimpse, viewport);

    const benday::Pose truck = glimpse.truck();
    const Label way{.parts = truck_parts(glimpse.state), .fill = palette::mint};
    if (!way.parts.empty()) {
        draw_label(canvas, way,
                   canvas.project(viewport, raised(truck.position + truck.forward * 6.0f, 0.5f)),
                   taken);
    }

    for (int seat = 0; seat < glimpse.state.level->seats; ++seat) {
        const Colour tint = mix(palette::seats.at(seat), palette::white, 0.55f);
        const vec3 feet = glimpse.worker(seat);
        const bool is_on_screen = benday::Rect{.size = canvas.size()}.contains(
            canvas.project(viewport, feet + vec3{0, 1, 0}));
        const Label own{.parts = worker_parts(frame, glimpse, seat, is_on_screen), .fill = tint};
        if (!own.parts.empty()) {
            draw_label(canvas, own, canvas.project(viewport, feet + vec3{0, over_head, 0}), taken);
        }

        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        const Prompt prompt = names && glimpse.now().clock > 0
                                  ? Prompter(frame, glimpse, seat, *names).prompt()
                                  : Prompt{};
        Shown& shown = shown_.at(seat);
        const std::string words = prompt.parts.empty() ? "" : prompt.parts.front().text;
        if (words != shown.words) {
            shown = {words, glimpse.seconds};
        }
        if (!prompt.parts.empty()) {
            const float scale =
                0.7f + 0.3f * benday::overshoot((glimpse.seconds - shown.since) * 7);
            draw_label(canvas, {prompt.parts, tint, scale},
                       canvas.project(viewport, prompt.subject), taken);
        }
    }
}

} // namespace oddjobs::bin_day
