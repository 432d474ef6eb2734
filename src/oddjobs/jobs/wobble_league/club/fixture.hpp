#pragma once

#include "benday/play/options.hpp"
#include "benday/play/teams.hpp"

namespace oddjobs::wobble_league {

enum class Sport { paint_ball, soccer, sumo };
enum class Arena { junkyard, aquarium, tiny_town };

// Saves and recordings hold these names.
constexpr std::array<std::string_view, 3> sport_names{"paint-ball", "soccer", "sumo"};
constexpr std::array<std::string_view, 3> arena_names{"junkyard", "aquarium", "tiny-town"};
constexpr std::array<std::string_view, 2> pairing_names{"rivals", "partners"};
constexpr std::array<std::string_view, 14> animal_names{
    "dachshund", "flamingo", "llama",   "dalmatian", "fox",   "cat",     "frog",
    "pig",       "goose",    "peacock", "toucan",    "zebra", "giraffe", "unicorn"};
constexpr std::array<std::string_view, 10> hat_names{
    "party", "top-hat", "crown", "propeller", "viking", "cone", "cowboy", "chef", "flower", "none"};

/// An animal and its hat, by their places in those lists. Rules never look at it.
struct Entrant {
    int animal = 0;
    int hat = 0;

    bool operator==(const Entrant&) const = default;
};

using Entrants = std::array<Entrant, benday::most_seats>;

/// Who plays what, and where.
struct Fixture {
    /// The extras are `teams`, and a word for each seat in `animals` and `hats`. The seed picks for
    /// seats that they leave out. Throws `benday::Error`.
    static Fixture of(const benday::Options& options);

    Sport sport = Sport::paint_ball;
    Arena arena = Arena::junkyard;
    benday::Teams teams;
    Entrants entrants;
};

void set_entrants(benday::Options& options, const Entrants& entrants);

} // namespace oddjobs::wobble_league
