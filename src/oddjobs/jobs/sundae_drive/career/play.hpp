#pragma once

#include "oddjobs/book/book.hpp"

namespace oddjobs::sundae_drive {

/// The options that carry on where the save is.
benday::Options drive_options(const Context& context);

/// Takes the truck out. Its progress is saved as it goes.
void go_driving(Book& book);

} // namespace oddjobs::sundae_drive
