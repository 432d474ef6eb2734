#pragma once

#include "benday/core/fields.hpp"
#include "benday/play/job.hpp"
#include "benday/play/options.hpp"
#include "benday/play/teams.hpp"
#include "oddjobs/jobs/wobble_league/club/rivals.hpp"

#include <span>
#include <string>

namespace oddjobs::wobble_league {

enum class Sport { paint_ball, soccer, sumo, crown, hot_potato };
enum class Arena { junkyard, aquarium, tiny_town, film_lot };

// Saves and recordings hold these names.
constexpr std::array<std::string_view, 5> sport_names{"paint-ball", "soccer", "sumo", "crown",
                                                      "hot-potato"};
constexpr std::array<std::string_view, 4> arena_names{"junkyard", "aquarium", "tiny-town",
                                                      "film-lot"};
constexpr std::string_view grounds_name = "grounds";
constexpr std::array<std::string_view, 2> pairing_names{"rivals", "partners"};
constexpr std::array<std::string_view, 14> animal_names{
    "dachshund", "flamingo", "llama",   "dalmatian", "fox",   "cat",     "frog",
    "pig",       "goose",    "peacock", "toucan",    "zebra", "giraffe", "unicorn"};
constexpr std::array<std::string_view, 10> hat_names{
    "party", "top-hat", "crown", "propeller", "viking", "cone", "cowboy", "chef", "flower", "none"};

/// The animals and hats that must first be found at the grounds.
constexpr std::array<std::string_view, 11> hidden_names{"cone",    "flower",  "pig",     "viking",
                                                        "toucan",  "frog",    "peacock", "cowboy",
                                                        "unicorn", "giraffe", "chef"};

using Finds = std::bitset<hidden_names.size()>;

/// Whether an animal or a hat is there to be chosen.
bool is_owned(std::string_view name, Finds found);

/// From their names, and back. The first throws `benday::Error`.
Finds finds_named(std::span<const std::string_view> names);
std::vector<std::string_view> names_of(Finds found);

/// The league's cups, from the easiest.
constexpr std::array<std::string_view, 4> cup_names{"tin-can", "copper-kettle", "silver-spoon",
                                                    "golden-collar"};

/// What a place in a cup's table has won.
enum class Trophy { none, bronze, silver, gold };
constexpr std::array<std::string_view, 4> trophy_names{"none", "bronze", "silver", "gold"};
using Trophies = std::array<Trophy, cup_names.size()>;

/// What people bring to the grounds, as the extras `wins`, `found`, `trophies` and `at`.
struct Membership {
    static constexpr int most_wins = 999'999;

    /// With no `wins`, every area is open. Throws `benday::Error`.
    static Membership of(const benday::Options& options);
    void set_in(benday::Options& options) const;

    int wins = most_wins;
    Finds found;
    Trophies trophies{};       ///< The best from each cup.
    std::optional<Arena> gate; ///< By which they have left the grounds, and come back.

    BENDAY_FIELDS(wins, found, trophies, gate);
};

/// An animal and its hat, by their places in those lists. Rules never look at it.
struct Entrant {
    int animal = 0;
    int hat = 0;

    bool operator==(const Entrant&) const = default;

    BENDAY_FIELDS(animal, hat);
};

using Entrants = std::array<Entrant, benday::most_seats>;

/// A rival team that fields as many animals as there are seats. The game plays them itself.
struct Visitors {
    int rival = 0;
    benday::Skill skill = benday::Skill::fair;
};

constexpr int most_animals = 2 * benday::most_seats;

/// Who plays what, and where. The seats' animals come first, and then any visitors'.
struct Fixture {
    static constexpr bool is_constant = true;

    /// The extras are `teams`, `rivals`, `lasts`, `rival`, `rival_skill`, and a word for each seat
    /// in `animals` and `hats`. The seed picks for seats that they leave out. Throws
    /// `benday::Error`.
    static Fixture of(const benday::Options& options);

    int animal_count() const;
    /// Whether each seat is a team of its own, as it is at the grounds and in two of the sports.
    bool is_each_against_all() const;
    int team_count() const;
    int team_of(int animal) const;
    benday::SeatSet seats_of(int team) const;
    Entrant entrant_of(int animal) const;

    Sport sport = Sport::paint_ball;
    Arena arena = Arena::junkyard;
    benday::Teams teams;
    Entrants entrants;
    std::optional<Visitors> visitors; ///< If set, all seats are on one team.
    std::string twist;
    std::optional<int> seconds; ///< For which the match lasts, if not as long as the tuning says.
    bool is_by_gate = false;    ///< So it leads back to the grounds.
    bool is_roaming = false;    ///< At the grounds, where sport and arena mean nothing.
};

void set_entrants(benday::Options& options, const Entrants& entrants);

void set_visitors(benday::Options& options, const Visitors& visitors);
/// Whether the first two seats play on one team.
void set_pairing(benday::Options& options, bool are_partners);

/// The keys of the extras, for `JobFacts`.
std::vector<std::string_view> extras_keys();

} // namespace oddjobs::wobble_league
