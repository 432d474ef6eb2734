#include "oddjobs/jobs/dust_up/house/cast.hpp"

#include "oddjobs/jobs/dust_up/house/ladder.hpp"
#include "oddjobs/jobs/dust_up/house/sides.hpp"

#include <bitset>

namespace oddjobs::dust_up {
namespace {

void take_choices(Cast& cast, int Outfit::* part, const std::optional<std::vector<int>>& chosen) {
    for (std::size_t seat = 0; chosen && seat < std::min(chosen->size(), cast.size()); ++seat) {
        cast.at(seat).*part = chosen->at(seat);
    }
}

} // namespace

Cast cast_of(const benday::Options& options) {
    Cast cast = usual_cast;
    take_choices(cast, &Outfit::breed, breeds_extra().in(options));
    take_choices(cast, &Outfit::hat, hats_extra().in(options));
    if (const std::optional<int> rung = rung_of(options)) {
        cast.at(rival_seat(options)) = {rivals.at(*rung).breed, free_hats + *rung};
    }

    std::array<std::bitset<breed_names.size()>, 2> taken;
    for (int seat = 0; seat < options.seats; ++seat) {
        auto& in_team = taken.at(team_of(options, seat));
        int& breed = cast.at(seat).breed;
        breed = in_team[breed] ? (breed + 1) % static_cast<int>(breed_names.size()) : breed;
        in_team.set(breed);
    }
    return cast;
}

void set_cast(benday::Options& options, const Cast& cast) {
    std::vector<int> breeds;
    std::vector<int> hats;
    for (const Outfit& outfit : cast) {
        breeds.push_back(outfit.breed);
        hats.push_back(outfit.hat);
    }
    breeds_extra().set(options, breeds);
    hats_extra().set(options, hats);
}

benday::Extra<std::vector<int>> breeds_extra() {
    return benday::names_extra("aliens", breed_names);
}

benday::Extra<std::vector<int>> hats_extra() {
    return benday::names_extra("hats", hat_names);
}

} // namespace oddjobs::dust_up
