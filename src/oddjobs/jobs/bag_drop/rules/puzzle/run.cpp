#include "oddjobs/jobs/bag_drop/rules/puzzle/run.hpp"

#include "benday/core/hash.hpp"

#include <algorithm>

namespace oddjobs::bag_drop {
namespace {

/// Bags wait on the feeder for this long, so that step 0 of the model comes then.
constexpr int lead_ticks = ticks_per_step / 2;

/// Bags are looked at just before each step: well inside its tile, and not yet in a beam.
constexpr int look_ticks = ticks_per_step / 4;

constexpr int failure_ticks = ticks_per_step * 9 / 4;

} // namespace

Run::Run(const Track& track, const Gates& gates)
    : hall_(track, gates, Hall::Pace::held), trails_(track.board.bags().size()) {}

void Run::step(Events& events) {
    if (has_come_to_rest()) {
        return;
    }
    const bool is_bag_due = hall_.clock() % (steps_between_bags * ticks_per_step) == 0;
    if (is_bag_due && !has_fed_all() && !failure_) {
        const Booking& booking = hall_.board().bags()[hall_.fed()];
        hall_.feed({booking.hue, booking.feeder}, lead_ticks);
    }
    const std::size_t earlier_events = events.size();
    const std::vector<Failure> failures = hall_.step(events);
    jam(std::span(events).subspan(earlier_events));
    for (const Bag& bag : hall_.bags()) {
        std::vector<Tile>& trail = trails_[bag.number];
        if (trail.empty() || trail.back() != bag.leg.tile) {
            trail.push_back(bag.leg.tile);
        }
    }
    if (failure_) {
        ++ticks_since_failure_;
        // A bump is foreseen, and on their way there its bags may meet with something else.
        const bool is_bump = failure_->mishap == Mishap::bumped;
        if (is_bump && !failures.empty() && failure_->involves(failures.front().bag)) {
            failure_ = failures.front();
        }
    } else if (!failures.empty()) {
        failure_ = failures.front();
    } else if (is_won()) {
        look_for_short_flight();
    } else if (hall_.clock() % ticks_per_step == look_ticks) {
        look_for_circling();
        look_for_bump();
    }
}

void Run::remember_poses() {
    hall_.remember_poses();
}

bool Run::is_won() const {
    return !failure_ && hall_.bags().empty() && has_fed_all();
}

bool Run::has_come_to_rest() const {
    return is_won() || ticks_since_failure_ >= failure_ticks;
}

const std::optional<Failure>& Run::failure() const {
    return failure_;
}

const Hall& Run::hall() const {
    return hall_;
}

const std::vector<Tile>& Run::trail(int bag) const {
    return trails_.at(bag);
}

bool Run::has_fed_all() const {
    return hall_.fed() == std::ssize(hall_.board().bags());
}

void Run::look_for_short_flight() {
    for (const Tile flight : hall_.board().ordered_flights()) {
        if (!failure_ && hall_.aboard(flight) < std::ssize(hall_.board().at(flight).order)) {
            failure_ = Failure{.mishap = Mishap::left_short, .tile = flight};
        }
    }
}

/// It is found a step before it happens.
void Run::look_for_bump() {
    for (const Bag& bag : hall_.bags()) {
        const Tile next = hall_.next_tile(bag);
        if (next == bag.leg.tile || !hall_.board().at(next).carries()) {
            continue;
        }
        for (const Bag& other : hall_.bags()) {
            const bool is_there = other.leg.tile == next;
            if (is_there || (other.number < bag.number && hall_.next_tile(other) == next)) {
                failure_ = Failure{Mishap::bumped, bag.number, next, other.number};
                return;
            }
        }
    }
}

/// Bags a tile apart would never touch, so the first to reach the place snags there, and the other
/// runs into it.
void Run::jam(std::span<const Event> events) {
    constexpr float near_the_middle = 0.4f;
    if (!failure_ || failure_->mishap != Mishap::bumped) {
        return;
    }
    const Failure bump = *failure_;
    const bool have_met = std::ranges::any_of(events, [&](const Event& event) {
        return event.what == Happening::knocked && benday::within(event.at, bump.tile, 1);
    });
    for (const Bag& bag : hall_.bags()) {
        const bool is_there =
            bag.leg.tile == bump.tile && bag.leg.share_at(bag.pose.position) >= near_the_middle;
        if (bump.involves(bag.number) && (is_there || have_met)) {
            hall_.snag(bag.number);
        }
    }
}

/// Once all is as it has been before, it will be so for ever, and nobody need wait for the last
/// step.
void Run::look_for_circling() {
    if (hall_.bags().empty() || !has_fed_all()) {
        return;
    }
    benday::Hasher moment;
    for (const Bag& bag : hall_.bags()) {
        moment.add(bag.number, bag.hue, bag.leg.tile.x, bag.leg.tile.y, bag.leg.out,
                   std::max(bag.held_until - hall_.clock(), 0));
    }
    for (const Gate& gate : hall_.gates()) {
        moment.add(gate.way, gate.number);
    }
    if (!moments_.insert(moment.result()).second || hall_.clock() / ticks_per_step >= last_step) {
        const Bag& oldest = hall_.bags().front();
        failure_ = Failure{Mishap::late, oldest.number, oldest.leg.tile};
    }
}

} // namespace oddjobs::bag_drop
