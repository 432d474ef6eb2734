#pragma once

#include "oddjobs/career/job_career.hpp"

namespace oddjobs::bag_drop {

const JobCareer& job_career();

} // namespace oddjobs::bag_drop
