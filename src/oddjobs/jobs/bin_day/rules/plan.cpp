#include "oddjobs/jobs/bin_day/rules/plan.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/state_writer.hpp"
#include "oddjobs/jobs/bin_day/rules/truck.hpp"

#include <utility>

namespace oddjobs::bin_day {

benday::LaneSettings lane_in(const Town& town) {
    return {.vehicle_size = truck_size, .keeps_to_middle = town.place == Place::village};
}

Plan::Plan(const Town& town, Outline outline) : town_(&town) {
    benday::Path laid_track =
        lay_lane_track(town.roads, outline.route, outline.start, town.parked_cars(), lane_in(town));
    laid_ = std::make_shared<const Laid>(Laid{std::move(outline), std::move(laid_track)});
}

const Route& Plan::route() const {
    return state().route;
}

const benday::Path& Plan::track() const {
    BENDAY_ASSERT(laid_ != nullptr);
    return laid_->track;
}

const Plan::Outline& Plan::state() const {
    BENDAY_ASSERT(laid_ != nullptr);
    return laid_->outline;
}

void Plan::set_state(Outline outline) {
    if (benday::state_bytes(outline) != benday::state_bytes(state())) {
        *this = Plan(*town_, std::move(outline));
    }
}

} // namespace oddjobs::bin_day
