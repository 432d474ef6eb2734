#include "oddjobs/jobs/bin_day/variants/strewing.hpp"

#include <algorithm>

namespace oddjobs::bin_day {

std::vector<vec2> strew_road(const Level& level, int count, benday::Random& random) {
    constexpr float apart = 4.4f;
    constexpr float off_cars = 2.6f;
    constexpr int tries_each = 4;
    const Town& town = *level.town;
    std::vector<vec2> places;
    for (const Leg leg : std::span(level.round).subspan(1)) {
        const bool is_taken = std::ranges::count(level.sites, leg.tile) > 0;
        const int reach = town.roads.shape(leg.tile) == RoadShape::straight ? 66 : 36;
        const std::size_t wanted = places.size() + (is_taken ? 0 : count);
        for (int attempt = 0; attempt < tries_each * count && places.size() < wanted; ++attempt) {
            const int along = random.between(-reach, reach);
            const int out = random.between(-30, 30);
            const vec2 place =
                beside_road(town.roads, leg.tile, turned(leg.heading, 1), along, out);
            const auto is_near = [&](vec2 other) {
                return benday::within(place, other, apart);
            };
            const auto is_by_car = [&](const Footprint& car) {
                return car.distance_to(place) < off_cars;
            };
            if (std::ranges::none_of(places, is_near) &&
                std::ranges::none_of(town.plot(leg.tile).cars, is_by_car)) {
                places.push_back(place);
            }
        }
    }
    return places;
}

} // namespace oddjobs::bin_day
