#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include "benday/core/assert.hpp"
#include "benday/core/error.hpp"
#include "benday/core/random.hpp"
#include "benday/core/text.hpp"
#include "benday/play/extra.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Options;

using NamesExtra = benday::Extra<std::vector<int>>;

NamesExtra animals_extra() {
    return benday::names_extra("animals", animal_names);
}

NamesExtra hats_extra() {
    return benday::names_extra("hats", hat_names);
}

NamesExtra found_extra() {
    return benday::names_extra("found", hidden_names);
}

NamesExtra trophies_extra() {
    return benday::names_extra("trophies", trophy_names);
}

benday::Extra<Arena> gate_extra() {
    return benday::name_extra<Arena>("at", arena_names).allowing_blank();
}

/// Whether the first two seats are partners.
benday::Extra<bool> pairing_extra() {
    return benday::name_extra<bool>("teams", pairing_names).allowing_blank();
}

benday::Extra<int> rival_extra() {
    return benday::name_extra("rival", rival_names).allowing_blank();
}

benday::Extra<benday::Skill> rival_skill_extra() {
    return benday::name_extra<benday::Skill>("rival_skill", benday::skill_names).allowing_blank();
}

benday::Extra<int> wins_extra() {
    return benday::number_extra("wins", 0, Membership::most_wins).allowing_blank();
}

/// One of `count` choices for each seat: those that the extra names, and then the seed's.
std::vector<int> choices(const Options& options, const NamesExtra& extra, std::size_t count) {
    std::vector<int> chosen(count);
    std::iota(chosen.begin(), chosen.end(), 0);
    benday::Random(options.seed, extra.key()).shuffle(chosen);

    const std::vector<int> named = extra.in(options).value_or(std::vector<int>{});
    if (named.size() > benday::most_seats) {
        throw benday::Error(fmt::format("{} must name one for each seat, and so at most {}, not {}",
                                        extra.key(), benday::most_seats, named.size()));
    }
    std::ranges::copy(named, chosen.begin());
    return chosen;
}

/// A team has two breeds by turns, but leaves at home one that the club has too.
Entrant visitor_of(const Fixture& fixture, const Rival& rival, int number) {
    const auto breed = [&](int turn) {
        return benday::require_name("animal", rival.animals.at(turn % 2), animal_names);
    };
    const bool is_taken = std::ranges::count(std::span(fixture.entrants).first(fixture.teams.seats),
                                             breed(number), &Entrant::animal) > 0;
    return {breed(is_taken ? number + 1 : number),
            benday::require_name("hat", rival.hat, hat_names)};
}

} // namespace

bool is_owned(std::string_view name, Finds found) {
    const std::optional<int> hidden = benday::find_name(hidden_names, name);
    return !hidden || found[*hidden];
}

Finds finds_named(std::span<const std::string_view> names) {
    Finds found;
    for (const std::string_view name : names) {
        found.set(benday::require_name("each of found", name, hidden_names));
    }
    return found;
}

std::vector<std::string_view> names_of(Finds found) {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < hidden_names.size(); ++index) {
        if (found[index]) {
            names.push_back(hidden_names.at(index));
        }
    }
    return names;
}

std::vector<std::string_view> extras_keys() {
    return {animals_extra().key(), gate_extra().key(),          found_extra().key(),
            hats_extra().key(),    benday::lasts_extra().key(), pairing_extra().key(),
            rival_extra().key(),   rival_skill_extra().key(),   trophies_extra().key(),
            wins_extra().key(),    benday::rivals_extra().key()};
}

Membership Membership::of(const Options& options) {
    Membership member{.wins = wins_extra().in(options).value_or(most_wins),
                      .gate = gate_extra().in(options)};
    for (const int find : found_extra().in(options).value_or(std::vector<int>{})) {
        member.found.set(find);
    }
    const std::vector<int> trophies = trophies_extra().in(options).value_or(std::vector<int>{});
    if (trophies.size() > cup_names.size()) {
        throw benday::Error(
            fmt::format("trophies must name one for each cup, and so at most {}, not {}",
                        cup_names.size(), trophies.size()));
    }
    std::ranges::transform(trophies, member.trophies.begin(),
                           [](int trophy) { return static_cast<Trophy>(trophy); });
    return member;
}

void Membership::set_in(Options& options) const {
    std::vector<int> finds;
    for (int find = 0; find < std::ssize(hidden_names); ++find) {
        if (found[find]) {
            finds.push_back(find);
        }
    }
    wins_extra().set(options, std::min(wins, most_wins));
    found_extra().set(options, finds);
    std::vector<int> won(trophies == Trophies{} ? 0 : trophies.size());
    std::ranges::transform(std::span(trophies).first(won.size()), won.begin(),
                           [](Trophy trophy) { return static_cast<int>(trophy); });
    trophies_extra().set(options, won);
    if (gate) {
        gate_extra().set(options, *gate);
    } else {
        gate_extra().clear(options);
    }
}

Fixture Fixture::of(const Options& options) {
    const bool is_roaming = options.place == grounds_name;
    const int arena = is_roaming ? 0 : benday::require_name("place", options.place, arena_names);
    // A mode that is no sport is a variant, which starts from soccer.
    const std::optional<int> sport = benday::find_name(sport_names, options.mode);
    Fixture fixture{.sport = sport ? static_cast<Sport>(*sport) : Sport::soccer,
                    .arena = static_cast<Arena>(arena),
                    .teams =
                        benday::Teams::of(options, pairing_extra().in(options).value_or(false)),
                    .twist = options.twist,
                    .seconds = benday::lasts_extra().in(options),
                    .is_by_gate = gate_extra().in(options).has_value(),
                    .is_roaming = is_roaming};
    const std::vector<int> animals = choices(options, animals_extra(), animal_names.size());
    const std::vector<int> hats = choices(options, hats_extra(), hat_names.size());
    for (std::size_t seat = 0; seat < fixture.entrants.size(); ++seat) {
        fixture.entrants.at(seat) = {animals[seat], hats[seat]};
    }
    const benday::Skill skill = rival_skill_extra().in(options).value_or(benday::Skill::fair);
    if (const std::optional<int> rival = rival_extra().in(options); rival && !is_roaming) {
        fixture.visitors = {*rival, skill};
    }
    return fixture;
}

int Fixture::animal_count() const {
    return visitors ? 2 * teams.seats : teams.seats;
}

bool Fixture::is_each_against_all() const {
    return is_roaming || (!visitors && (sport == Sport::crown || sport == Sport::hot_potato));
}

int Fixture::team_count() const {
    return is_each_against_all() ? teams.seats : 2;
}

int Fixture::team_of(int animal) const {
    if (visitors) {
        return animal / teams.seats;
    }
    return is_each_against_all() ? animal : teams.team_of(animal);
}

benday::SeatSet Fixture::seats_of(int team) const {
    benday::SeatSet seats;
    for (int seat = 0; seat < teams.seats; ++seat) {
        seats[seat] = team_of(seat) == team;
    }
    return seats;
}

Entrant Fixture::entrant_of(int animal) const {
    if (visitors && animal >= teams.seats) {
        return visitor_of(*this, rival_at(visitors->rival), animal - teams.seats);
    }
    Entrant entrant = entrants.at(animal);
    if (sport == Sport::crown && !is_roaming && hat_names.at(entrant.hat) == "crown") {
        entrant.hat = benday::require_name("hat", "none", hat_names);
    }
    return entrant;
}

void set_visitors(Options& options, const Visitors& visitors) {
    rival_extra().set(options, visitors.rival);
    rival_skill_extra().set(options, visitors.skill);
}

void set_entrants(Options& options, const Entrants& entrants) {
    std::vector<int> animals;
    std::vector<int> hats;
    for (const Entrant& entrant : entrants) {
        animals.push_back(entrant.animal);
        hats.push_back(entrant.hat);
    }
    animals_extra().set(options, animals);
    hats_extra().set(options, hats);
}

void set_pairing(Options& options, bool are_partners) {
    pairing_extra().set(options, are_partners);
}

} // namespace oddjobs::wobble_league
