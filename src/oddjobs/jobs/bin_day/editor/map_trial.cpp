#include "oddjobs/jobs/bin_day/editor/map_trial.hpp"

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
    if (trial_.is_ready()) {
        verdict_ = trial_.take();
        if (tried_ != wanted_) {
            verdict_.reset();
        }
    }
    if (!verdict_ && !trial_.is_pending()) {
        tried_ = wanted_;
        trial_ = benday::task_queue().run([&job, tried = tried_] { return try_out(job, tried); });
    }
}

const std::optional<MapTrial::Verdict>& MapTrial::verdict() const {
    return verdict_;
}

} // namespace oddjobs::bin_day
