#include "oddjobs/jobs/bin_day/view/gear_labels.hpp"

#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/time_machine.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Frame;
using benday::Label;
using benday::LabelPart;

using StormLines = std::array<std::string_view, time_machine_pieces>;

// By how often the machine has been used.
constexpr StormLines while_charging{"STORM_TOO_MUCH", "STORM_FIRST_PIECE", "STORM_SECOND_PIECE"};
constexpr StormLines once_charged{"STORM_USE_IT", "STORM_AGAIN", "STORM_ONCE_MORE"};

std::string icon_of(PowerUp power_up) {
    return std::string(facts_of(power_up).name);
}

void add_wait(Label& label, const Frame& frame, PowerUp power_up, int ticks) {
    if (ticks > 0) {
        const int seconds = 1 + (ticks - 1) / benday::ticks_per_second;
        label.parts.push_back({.icon = icon_of(power_up),
                               .text = frame.locale.text("LABEL_SECONDS", {{"SECONDS", seconds}})});
    }
}

/// The first person's, of those for whom it would not work the brake instead. It may be empty.
std::string rewind_key(const Frame& frame, const State& state) {
    for (int seat = 0; seat < state.level->seats; ++seat) {
        const std::optional<benday::ButtonNames>& names = frame.people.at(seat);
        if (names && !is_at_levers(state, seat)) {
            return (*names)[benday::Button::special];
        }
    }
    return {};
}

Label readiness(const Frame& frame, const State& state) {
    const Truck& truck = state.world.truck;
    const int clock = state.world.clock;
    Label label{.fill = palette::paper};
    for (const Arm& arm : truck.arms) {
        add_wait(label, frame, PowerUp::grabber_arm, arm.ready_at - clock);
    }
    add_wait(label, frame, PowerUp::water_cannon, truck.cannon.ready_at - clock);
    for (const PowerUp brake : {PowerUp::anchor, PowerUp::klaxon}) {
        if (is_fitted(*state.level, brake) && !truck.halt.is_running(clock)) {
            add_wait(label, frame, brake, truck.brake_ready_at - clock);
        }
    }
    if (is_storm(state) || !is_fitted(*state.level, PowerUp::time_machine)) {
        return label;
    }
    const bool is_ready = can_rewind(state);
    label.parts.push_back({.key = is_ready ? rewind_key(frame, state) : "",
                           .icon = icon_of(PowerUp::time_machine),
                           .text = frame.locale.text("LABEL_USES", {{"USES", rewinds_left(state)}}),
                           .faint = !is_ready});
    return label;
}

Label storm_urging(const Frame& frame, const Glimpse& glimpse) {
    const State& state = glimpse.state;
    const int used = state.ledger.rewinds;
    if (used == time_machine_pieces) {
        return {{{.text = frame.locale.text("STORM_RUNAWAY")}}, palette::orange};
    }
    if (state.ledger.is_rewinding) {
        return {};
    }
    if (!can_rewind(state)) {
        Label label{{{.text = frame.locale.text(while_charging.at(used))}}, palette::paper};
        add_wait(label, frame, PowerUp::time_machine, recharge_ticks_left(state));
        return label;
    }
    const LabelPart urging{.key = rewind_key(frame, state),
                           .icon = icon_of(PowerUp::time_machine),
                           .text = frame.locale.text(once_charged.at(used))};
    return {{urging},
            art::lighter(art::time_violet, 0.4f),
            1.2f + 0.07f * art::wave(2 * glimpse.seconds)};
}

} // namespace

void draw_gear_labels(const Frame& frame, const Glimpse& glimpse, const benday::Viewport& viewport,
                      std::vector<benday::Rect>& taken) {
    const State& state = glimpse.state;
    const float height = is_fitted(*state.level, PowerUp::time_machine) ? 7 : 6;
    const vec2 roof =
        frame.canvas.project(viewport, benday::raised(glimpse.truck().position, height));
    const Label urging = is_storm(state) ? storm_urging(frame, glimpse) : Label{};
    for (const Label& label : {urging, readiness(frame, state)}) {
        if (!label.parts.empty() && state.world.clock > 0) {
            draw_label(frame.canvas, label, roof, taken);
        }
    }
}

} // namespace oddjobs::bin_day
