#include "oddjobs/workshop/map_trial.hpp"

#include "benday/core/error.hpp"

namespace oddjobs::bin_day {
namespace {

MapTrial::Verdict try_out(const benday::Job& job, const benday::Options& options) {
    try {
        return {.proven = job.make(options)->options()};
    } catch (const benday::Error&) {
        return {};
    }
}

} // namespace

void MapTrial::follow(const benday::Job& job, const benday::Options& options) {
    if (options != wanted_) {
        wanted_ = options;
        verdict_.reset();
    }
    if (trial_.valid() && trial_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        verdict_ = trial_.get();
        if (tried_ != wanted_) {
            verdict_.reset();
        }
    }
    if (!verdict_ && !trial_.valid()) {
        tried_ = wanted_;
        trial_ = std::async(std::launch::async, try_out, std::cref(job), tried_);
    }
}

const std::optional<MapTrial::Verdict>& MapTrial::verdict() const {
    return verdict_;
}

} // namespace oddjobs::bin_day
