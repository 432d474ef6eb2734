#include "oddjobs/jobs/bin_day/level/scramble_terms.hpp"

namespace oddjobs::bin_day {

Scramble Scramble::of(Kind kind, const benday::Options& options) {
    Scramble scramble{kind, benday::Teams::of(options)};
    if (kind == Kind::payday && scramble.teams.rivals.none()) {
        scramble.teams.rivals =
            (benday::every_seat >> (benday::most_seats - options.seats)).reset(0);
    }
    return scramble;
}

} // namespace oddjobs::bin_day
