#pragma once

#include "oddjobs/career/job_career.hpp"

namespace oddjobs::sundae_drive {

const JobCareer& job_career();

} // namespace oddjobs::sundae_drive
