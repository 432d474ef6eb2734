#pragma once

#include "oddjobs/career/job_career.hpp"

namespace oddjobs::wobble_league {

const JobCareer& job_career();

} // namespace oddjobs::wobble_league
