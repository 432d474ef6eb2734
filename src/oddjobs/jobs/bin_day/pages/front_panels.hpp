#pragma once

#include "oddjobs/book/job_pages.hpp"

namespace oddjobs::bin_day {

/// The polaroid of the crew, who say what comes next.
std::unique_ptr<StoryPanel> make_story_panel();

/// The records on the crew's page.
void draw_crew_records(Pen& pen, const Rect& panel, const Save& save);

} // namespace oddjobs::bin_day
