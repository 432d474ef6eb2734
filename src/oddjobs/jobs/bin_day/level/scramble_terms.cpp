#include "oddjobs/jobs/bin_day/level/scramble_terms.hpp"

#include "benday/core/random.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

Scramble Scramble::of(Kind kind, const benday::Options& options) {
    // A lone seat has nobody to keep wages from, so it must earn them.
    kind = kind == Kind::payday && options.seats == 1 ? Kind::cash : kind;
    Scramble scramble{.kind = kind, .teams = benday::Teams::of(options)};
    std::vector<int> places(scramble.places.begin(), scramble.places.begin() + options.seats);
    benday::Random(options.seed, "places").shuffle(places);
    std::ranges::copy(places, scramble.places.begin());
    if (kind == Kind::payday && scramble.teams.rivals.none()) {
        scramble.teams.rivals =
            (benday::every_seat >> (benday::most_seats - options.seats)).reset(0);
    }
    return scramble;
}

} // namespace oddjobs::bin_day
