#pragma once

#include "oddjobs/career/job_career.hpp"

namespace oddjobs::bin_day {

const JobCareer& job_career();

} // namespace oddjobs::bin_day
