#pragma once

#include "benday/play/job.hpp"
#include "oddjobs/jobs/wobble_league/grounds/roam.hpp"

namespace oddjobs::wobble_league {

/// It tags along with the first person. With nobody there, the first seat does every task that is
/// open, looks in at the clubhouse, and takes a gate. The roam must outlive it.
std::unique_ptr<benday::Bot> make_roaming_bot(const Roam& roam, int seat);

} // namespace oddjobs::wobble_league
