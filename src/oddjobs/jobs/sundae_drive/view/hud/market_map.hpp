#pragma once

#include "benday/ui/view.hpp"
#include "oddjobs/jobs/sundae_drive/rules/navigation.hpp"
#include "oddjobs/jobs/sundae_drive/view/glimpse.hpp"

namespace oddjobs::sundae_drive {

/// The icon of a site, a depot, a party, a tower or a landmark.
std::string icon_of(const Destination& destination);

/// Its name, such as "Park".
std::string name_of(const benday::Locale& locale, const Destination& destination);

/// Where a map's places fall on the canvas.
struct MapFrame {
    vec2 centre{}; ///< Of the world.
    float metres = 1;
    float side = 1; ///< On the canvas, about the origin.

    vec2 spot_of(vec2 point) const;
    bool shows(vec2 point, float margin) const;
};

/// What each region pays and loves, and when each site's crowd comes.
void draw_market(const benday::Frame& frame, const State& state, const MapFrame& map,
                 std::span<const Destination> places);

constexpr float destination_card_height = 92;

/// All that is known of where the route leads, on a card of that width about its top left corner.
void draw_destination_card(const benday::Frame& frame, const State& state,
                           const Destination& destination, float metres, float width);

} // namespace oddjobs::sundae_drive
