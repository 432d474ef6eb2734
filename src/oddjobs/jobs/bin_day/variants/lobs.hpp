#pragma once

#include "oddjobs/jobs/bin_day/art/goose.hpp"
#include "oddjobs/jobs/bin_day/art/raccoon.hpp"
#include "oddjobs/jobs/bin_day/variants/easel.hpp"

namespace oddjobs::bin_day {

enum class Missile { bin, ticking_bin, pest, fire_pot };

/// Something that a finale's villain has thrown. A ring shows where it will land.
struct Lob {
    Missile missile = Missile::bin;
    vec2 from{};
    vec2 to{};
    Timer flight;

    BENDAY_FIELDS(missile, from, to, flight);
};

/// Lobs a missile at the clear ground that is nearest to a place.
void lob(State& state, std::vector<Lob>& lobs, Missile missile, vec2 from, vec2 to);

/// Lands what is due, on whoever is under it, and warns of the rest.
void land_lobs(State& state, std::vector<Lob>& lobs);

/// How many of a missile are in the air, or have landed near the truck and are still to be dealt
/// with.
int count_about(const World& world, const std::vector<Lob>& lobs, Missile missile);

class LobArt {
public:
    explicit LobArt(Place place);

    void show(const Easel& easel, const std::vector<Lob>& lobs) const;

private:
    Place place_;
    benday::MeshRef ring_;
    benday::MeshRef bin_;
    benday::MeshRef ticking_bin_;
    benday::MeshRef fire_pot_;
    art::Raccoon raccoon_ = art::make_raccoon();
    art::Goose goose_ = art::make_goose();
};

} // namespace oddjobs::bin_day
