#pragma once

#include "oddjobs/screens/pen.hpp"

namespace oddjobs {

struct SlantedPanel {
    Rect area;
    Pen::Cuts cuts{};
};

/// The jobs' panels, which fill the front page's right side, two to a row. An odd one out leads.
std::vector<SlantedPanel> job_panels(int jobs);

} // namespace oddjobs
