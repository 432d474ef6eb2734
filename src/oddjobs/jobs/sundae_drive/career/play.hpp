#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::sundae_drive {

/// The options that carry on where the save is.
benday::Options drive_options(const Context& context);

/// Takes the truck out for the rest of the day, and then to the parlour. Its progress is saved as
/// it goes.
void go_driving(Book& book);

/// Today's race against the rival. The date is its seed, so everyone has the same.
void go_racing(Book& book);

} // namespace oddjobs::sundae_drive
