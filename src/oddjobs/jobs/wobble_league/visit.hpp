#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/rules/tuning.hpp"

namespace oddjobs::wobble_league {

/// A visit to the grounds, whose next level is the match at the gate that ends it.
std::unique_ptr<benday::Game> make_visit(const benday::Options& options, const Tuning& tuning,
                                         const std::filesystem::path& cache);

} // namespace oddjobs::wobble_league
