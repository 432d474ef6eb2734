#pragma once

#include "oddjobs/book/book.hpp"
#include "oddjobs/screens/play/play_settings.hpp"

namespace oddjobs {

/// Starts play over whatever is open, with the options in its pause menu. It leaves the save alone.
/// The job must outlive the context.
void launch(Context& context, const benday::Job& job, PlaySettings settings);

/// The same, but deeds count toward achievements, and the book is turned back to the job's page
/// before `on_return` is called.
void launch_for_career(Book& book, std::string_view job, PlaySettings settings);

/// Lets an editor's level be tried once. If nobody is seated, whoever has that device plays.
void launch_trial(Context& context, std::string_view job, PlaySettings settings,
                  benday::DeviceId device);

} // namespace oddjobs
