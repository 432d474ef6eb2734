#pragma once

#include "oddjobs/screens/pen.hpp"

#include <vector>

namespace oddjobs {

/// The areas of the jobs' panels on the front page. The first job leads on the left side, and the
/// others share the right, two to a row.
std::vector<Rect> job_panel_areas(int jobs);

} // namespace oddjobs
