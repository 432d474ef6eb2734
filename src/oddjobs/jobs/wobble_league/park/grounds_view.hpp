#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// The roam must outlive it. Baked light is kept in `cache`, unless that is empty.
std::unique_ptr<benday::View> make_grounds_view(const Roam& roam,
                                                const std::filesystem::path& cache);

} // namespace oddjobs::wobble_league
