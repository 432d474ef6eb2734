#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include "benday/core/error.hpp"
#include "benday/core/random.hpp"
#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Options;

constexpr std::string_view separators = " \t,;";

std::string extra_of(const Options& options, const std::string& key) {
    const auto found = options.extras.find(key);
    return found == options.extras.end() ? "" : found->second;
}

/// One for each seat: those that the extra names, and then the seed's.
std::vector<int> choices(const Options& options, const std::string& key,
                         std::span<const std::string_view> names) {
    std::vector<int> chosen(names.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    benday::Random(options.seed, key).shuffle(chosen);

    const std::string text = extra_of(options, key);
    const std::vector<std::string_view> words = benday::split(text, separators);
    if (words.size() > benday::most_seats) {
        throw benday::Error(fmt::format("{} must name one for each seat, and so at most {}, not {}",
                                        key, benday::most_seats, words.size()));
    }
    for (std::size_t seat = 0; seat < words.size(); ++seat) {
        chosen[seat] = benday::require_name("each of " + key, words[seat], names);
    }
    return chosen;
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

Membership Membership::of(const Options& options) {
    const std::string found = extra_of(options, "found");
    Membership member{.found = finds_named(benday::split(found, separators))};
    if (const std::string wins = extra_of(options, "wins"); !wins.empty()) {
        member.wins = benday::require_int("wins", wins, 0, most_wins);
    }
    if (const std::string gate = extra_of(options, "at"); !gate.empty()) {
        member.gate = static_cast<Arena>(benday::require_name("at", gate, arena_names));
    }
    return member;
}

void Membership::set_in(Options& options) const {
    options.extras["wins"] = std::to_string(std::min(wins, most_wins));
    options.extras["found"] = fmt::format("{}", fmt::join(names_of(found), " "));
    options.extras["at"] = gate ? arena_names.at(static_cast<std::size_t>(*gate)) : "";
    std::erase_if(options.extras, [](const auto& extra) { return extra.second.empty(); });
}

Fixture Fixture::of(const Options& options) {
    const std::string pairing = extra_of(options, "teams");
    const bool are_partners =
        !pairing.empty() && benday::require_name("teams", pairing, pairing_names) == 1;
    const bool is_roaming = options.place == grounds_name;
    const int arena = is_roaming ? 0 : benday::require_name("place", options.place, arena_names);
    Fixture fixture{.sport =
                        static_cast<Sport>(benday::require_name("mode", options.mode, sport_names)),
                    .arena = static_cast<Arena>(arena),
                    .teams = {options.seats, are_partners},
                    .is_by_gate = !extra_of(options, "at").empty(),
                    .is_roaming = is_roaming};
    if (const std::string lasts = extra_of(options, "lasts"); !lasts.empty()) {
        fixture.seconds = benday::require_int("lasts", lasts, 10, 240);
    }
    const std::vector<int> animals = choices(options, "animals", animal_names);
    const std::vector<int> hats = choices(options, "hats", hat_names);
    for (std::size_t seat = 0; seat < fixture.entrants.size(); ++seat) {
        fixture.entrants.at(seat) = {animals[seat], hats[seat]};
    }
    return fixture;
}

void set_entrants(Options& options, const Entrants& entrants) {
    std::string animals;
    std::string hats;
    for (const Entrant& entrant : entrants) {
        const std::string_view gap = animals.empty() ? "" : " ";
        animals += fmt::format("{}{}", gap, animal_names.at(entrant.animal));
        hats += fmt::format("{}{}", gap, hat_names.at(entrant.hat));
    }
    options.extras["animals"] = animals;
    options.extras["hats"] = hats;
}

} // namespace oddjobs::wobble_league
