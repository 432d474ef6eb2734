#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"

#include "oddjobs/jobs/bin_day/scenery/internal/crofts.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/lanes.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/lots.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/riverside.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/road_surface.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/streets.hpp"

namespace oddjobs::bin_day {
namespace {

/// Nothing on a tile is taller, in metres.
constexpr float skyline = 11.2f;

/// How far roofs and branches may reach over a tile's edge.
constexpr float overhang = 1.5f;

/// The space that a tile's things, and their shadows, may fill.
benday::Bounds reach_of(vec2 centre, vec3 toward_sun, float depth) {
    const vec2 shadow = -benday::on_ground(toward_sun) * (skyline / toward_sun.y);
    const vec2 half{tile_size / 2 + overhang};
    return {.low = raised(centre - half + glm::min(shadow, 0.0f), -depth),
            .high = raised(centre + half + glm::max(shadow, 0.0f), skyline)};
}

/// No lamp lights anything further off, in metres.
constexpr float lamp_reach = 8;

void add_lamps_on(benday::Scene& scene, const Town& town, Tile tile) {
    for (const Fixture& fixture : town.plot(tile).fixtures) {
        if (fixture.kind != Furniture::lamp) {
            continue;
        }
        // A street lamp hangs out over the road, and a torch burns on top of its post.
        const bool is_torch = town.place == Place::village;
        const vec2 under = fixture.position + direction(fixture.facing) * (is_torch ? 0.0f : 0.95f);
        scene.lights.push_back({.at = raised(under, is_torch ? 3.5f : 3.9f),
                                .colour = benday::rgb(is_torch ? 0xffb45e : 0xffd98a),
                                .reach = lamp_reach,
                                .is_nocturnal = true});
    }
}

std::vector<Thing> build_tile(const Site& site) {
    const Lot lot = site.lot_at({});
    if (site.town.place == Place::town) {
        return lot == Lot::street ? build_street(site) : build_lot(site);
    }
    if (lot == Lot::river) {
        return build_riverside(site);
    }
    return lot == Lot::street ? build_lane(site) : build_croft(site);
}

} // namespace

float ground_height(const Town& town, vec2 point) {
    return town.place == Place::village || is_on_road(town.roads, point) ? 0 : kerb_height;
}

Scenery::Scenery(const Town& town, const Landmarks& landmarks)
    : town_(town), landmarks_(landmarks) {
    // The depot's yards hold the slowest things to build, and this may be a loading thread.
    for (const Heading side : benday::all_headings) {
        things_on(landmarks.depot + step(side));
    }
}

void Scenery::add_to(benday::Scene& scene, const benday::Viewport& viewport) {
    const benday::Camera& camera = viewport.camera;
    const benday::Frustum view(camera.view_projection(viewport.area.size.x / viewport.area.size.y));
    const vec2 eye = benday::on_ground(camera.eye);
    const Tile first = town_.roads.tile_at(eye - camera.farthest);
    const Tile last = town_.roads.tile_at(eye + camera.farthest);
    const float depth = town_.place == Place::village ? river_depth : 0;
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const Tile tile{column, row};
            if (view.touches(reach_of(town_.roads.centre(tile), scene.look.toward_sun, depth))) {
                const std::vector<Thing>& things = things_on(tile);
                scene.things.insert(scene.things.end(), things.begin(), things.end());
            }
            const vec3 centre = raised(town_.roads.centre(tile));
            const float lit = tile_size / 2 + lamp_reach;
            if (town_.roads.contains(tile) && view.touches({centre - lit, centre + lit})) {
                add_lamps_on(scene, town_, tile);
            }
        }
    }
}

const std::vector<Thing>& Scenery::things_on(Tile tile) {
    const auto [entry, is_new] = tiles_.try_emplace({tile.x, tile.y});
    if (is_new) {
        // Tiles beyond the grid have no index of their own, so this numbering is wider than it.
        constexpr std::int64_t row_length = 1 << 16;
        Random random(town_.seed, "scenery", tile.y * row_length + tile.x);
        const Site site{.town = town_, .landmarks = landmarks_, .tile = tile, .random = random};
        entry->second = build_tile(site);
    }
    return entry->second;
}

} // namespace oddjobs::bin_day
