#pragma once

#include "benday/play/extra.hpp"

namespace oddjobs::dust_up {

constexpr std::array<std::string_view, 6> breed_names{"blob", "beanpole", "boxy",
                                                      "fuzz", "squid",    "pear"};

/// After the first two come the hats of the ladder's rivals, from the lowest rung up.
constexpr std::array<std::string_view, 8> hat_names{"none",     "bobble", "nightcap", "horns",
                                                    "hard_hat", "quiff",  "top_hat",  "curlers"};

constexpr int free_hats = 2;

/// How an alien looks. It changes nothing in play.
struct Outfit {
    int breed = 0;
    int hat = 0;

    bool operator==(const Outfit&) const = default;
};

/// By seat.
using Cast = std::array<Outfit, benday::most_seats>;

constexpr Cast usual_cast{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}};

/// The cast that the options name, with the ladder's rival in its seat. Team-mates are never of one
/// breed. Throws `benday::Error`.
Cast cast_of(const benday::Options& options);
void set_cast(benday::Options& options, const Cast& cast);

/// Lists of names, by seat.
benday::Extra<std::vector<int>> breeds_extra();
benday::Extra<std::vector<int>> hats_extra();

} // namespace oddjobs::dust_up
