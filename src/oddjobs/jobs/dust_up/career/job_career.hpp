#pragma once

#include "oddjobs/career/job_career.hpp"

namespace oddjobs::dust_up {

const JobCareer& job_career();

} // namespace oddjobs::dust_up
