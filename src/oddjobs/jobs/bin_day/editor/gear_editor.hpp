#pragma once

#include "oddjobs/book/job_pages.hpp"

namespace oddjobs::bin_day {

/// The save editor's sections for the gear of the lorry and of each seat.
const SaveEditorPart& gear_editor();

} // namespace oddjobs::bin_day
