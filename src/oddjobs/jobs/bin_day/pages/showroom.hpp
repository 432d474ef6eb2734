#pragma once

#include "oddjobs/jobs/bin_day/career/career.hpp"
#include "oddjobs/jobs/bin_day/view/gear_models.hpp"
#include "oddjobs/screens/context.hpp"

namespace oddjobs::bin_day {

/// Who is to be posed, and with what.
struct Party {
    int seats = benday::most_seats;
    Costumes costumes;
    Extras extras;
    int money = 0;
};

/// The crew of the save's last game, with the gear of one of its runs.
Party party_in(const Context& context, RunKind kind = RunKind::ordinary);

/// Poses the lorry and the crew, with their gear, outside any level.
class Showroom {
public:
    struct Polaroids {
        benday::ImageRef whole;
        benday::ImageRef losing_gear; ///< The gear is half transparent.
    };

    /// On a turntable.
    void draw(Studio& studio, const benday::Frame& frame, const Party& party, float seconds) const;

    /// They are taken again only when the party has changed. Call it between frames.
    const Polaroids& polaroids(Context& context, const Party& party);

    /// The crew stand in a row before the lorry's side, about `at`.
    void add_party(Studio& studio, benday::Scene& scene, const Party& party, float seconds,
                   art::Gesture gesture, benday::vec3 at = {}) const;

private:
    benday::Image photograph(Context& context, const Party& party) const;

    art::Lorry lorry_ = art::make_lorry();
    GearModels gear_;
    std::optional<Party> photographed_;
    Polaroids polaroids_;
};

} // namespace oddjobs::bin_day
