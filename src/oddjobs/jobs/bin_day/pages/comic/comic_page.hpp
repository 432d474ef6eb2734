#pragma once

#include "oddjobs/book/page.hpp"
#include "oddjobs/jobs/bin_day/career/story.hpp"

namespace oddjobs::bin_day {

/// The page that tells a beat of that run's story, and whose button calls `then`.
MakePage comic_page(StoryBeat beat, const Run& run, std::function<void(Book&)> then);

} // namespace oddjobs::bin_day
