#pragma once

#include "benday/ui/locale.hpp"
#include "oddjobs/film/script.hpp"
#include "oddjobs/profile/folders.hpp"

namespace oddjobs::film {

/// Goes through a script with nothing drawn: it proves each level, and notes the attempt in the
/// script. Returns a warning for all that will not show as it is written. Throws a `benday::Error`
/// that names the shot if a level cannot be made.
std::vector<std::string> rehearse(Script& script, const Folders& folders,
                                  const benday::Locale& locale);

} // namespace oddjobs::film
