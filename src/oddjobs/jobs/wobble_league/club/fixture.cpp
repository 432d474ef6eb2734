#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include "benday/core/error.hpp"
#include "benday/core/random.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <numeric>

namespace oddjobs::wobble_league {
namespace {

using benday::Options;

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
    const std::vector<std::string_view> words = benday::split(text, " \t,;");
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

Fixture Fixture::of(const Options& options) {
    const std::string pairing = extra_of(options, "teams");
    const bool are_partners =
        !pairing.empty() && benday::require_name("teams", pairing, pairing_names) == 1;
    Fixture fixture{
        .sport = static_cast<Sport>(benday::require_name("mode", options.mode, sport_names)),
        .arena = static_cast<Arena>(benday::require_name("place", options.place, arena_names)),
        .teams = {options.seats, are_partners}};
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
