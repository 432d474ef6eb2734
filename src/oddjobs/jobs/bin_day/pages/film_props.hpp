#pragma once

#include "oddjobs/film/cast.hpp"

namespace oddjobs::bin_day {

/// The pests, the lorry, the rubbish and the streets, for staged films.
film::JobProps film_props();

} // namespace oddjobs::bin_day
