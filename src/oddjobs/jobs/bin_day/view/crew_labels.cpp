#include "oddjobs/jobs/bin_day/view/crew_labels.hpp"

#include "benday/ui/labels.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bin_day/rules/hopper.hpp"
#include "oddjobs/jobs/bin_day/rules/nearest.hpp"
#include "oddjobs/jobs/bin_day/rules/offers.hpp"
#include "oddjobs/jobs/bin_day/rules/score.hpp"
#include "oddjobs/jobs/bin_day/rules/streak.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <algorithm>

namespace oddjobs::bin_day {
namespace {

struct Need {
    std::string icon;
    std::string key; ///< In the locale.
    vec3 subject{};
};

/// Only what the whole crew must know of is called out to all. The other tasks are prompted to
/// whoever is near, or not at all.
std::optional<Need> need_for(const Call& call) {
    switch (call.task) {
    case Task::crank:
        return Need{"twist_drawbridge", "CALL_WINCH", benday::raised(call.position, 2.4f)};
    case Task::push:
        return Need{"twist_mud", "CALL_PUSH", benday::raised(call.position, 3)};
    case Task::herd:
        return Need{"twist_sheep", "CALL_HERD", benday::raised(call.position, 2)};
    case Task::shut:
        return Need{"twist_roadworks", "CALL_SHUT", benday::raised(call.position, 0.5f)};
    case Task::field:
        return Need{"catches", "CALL_FIELD", benday::raised(call.position, 0.5f)};
    default:
        return std::nullopt;
    }
}

/// Whether someone has come to do what takes only one.
bool is_answered(const World& world, const Call& call) {
    const float near = call.task == Task::shut ? 4.5f : 1.5f;
    return (call.task == Task::field || call.task == Task::shut) &&
           nearest_of(world.crew, call.position, near, can_catch) != none;
}

/// A rival is labelled with the first thing still to be done to it.
void add_rival(std::vector<Need>& needs, const State& state, const Rival& rival) {
    for (const Standing& standing : standings(state)) {
        const Aim aim = standing.incentive.aim;
        if (aim == Aim::rams || (!standing.met && aim >= Aim::guards && aim <= Aim::stuffing)) {
            if (rival.takes_bins || aim <= Aim::returns) {
                needs.push_back({std::string(name_of(aim)), benday::key_for("CALL_", name_of(aim)),
                                 benday::raised(rival.position, 4)});
            }
            return;
        }
    }
}

std::vector<Need> needs_of(const Glimpse& glimpse) {
    const World& world = glimpse.now();
    std::vector<Need> needs;
    if (is_hopper_full(glimpse.state)) {
        needs.push_back({"crusher", "CALL_FULL", benday::raised(hopper_of(glimpse.truck()), 4.4f)});
    }
    if (world.truck.doubt.is_running(world.clock)) {
        needs.push_back({"lever", "CALL_WRONG_WAY", benday::raised(cab_of(glimpse.truck()), 4)});
    }
    const auto left = std::ranges::find_if(
        world.loads, [&](const Load& load) { return is_being_left(world, load); });
    if (left != world.loads.end() && !left->is_hidden && glimpse.state.pay_times() > 1) {
        needs.push_back({"streak", "CALL_LEFT_BEHIND", benday::raised(left->position, 2)});
    }
    for (const Call& call : world.conditions.calls) {
        const std::optional<Need> need = need_for(call);
        if (need && !is_answered(world, call) &&
            std::ranges::count(needs, need->key, &Need::key) == 0) {
            needs.push_back(*need);
        }
    }
    if (world.conditions.rival) {
        add_rival(needs, glimpse.state, *world.conditions.rival);
    }
    return needs;
}

} // namespace

void draw_crew_labels(const benday::Frame& frame, const Glimpse& glimpse,
                      const benday::Viewport& viewport, std::vector<benday::Rect>& taken) {
    for (const Need& need : needs_of(glimpse)) {
        const benday::Label label{{{.icon = need.icon, .text = frame.locale.text(need.key)}},
                                  palette::yellow};
        draw_label(frame.canvas, label, frame.canvas.project(viewport, need.subject), taken);
    }
}

} // namespace oddjobs::bin_day
