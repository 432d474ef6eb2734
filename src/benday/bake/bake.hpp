#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/atlas.hpp"

#include <atomic>

namespace benday {

enum class MapKind {
    /// Grey: the share of the view from each point that nothing near it blocks.
    occlusion,

    /// Colour is the light from the sky and one bounce. Alpha is how much of the sun shows.
    light,
};

/// What stands still in a scene, and the maps that are wanted of it. Meshes are in world space.
struct BakeOrder {
    struct Piece {
        Atlas atlas;
        MapKind kind = MapKind::light;
    };

    std::vector<Piece> pieces;
    std::vector<MeshRef> bystanders; ///< They block and bounce light, and get no map.

    int rays = 64; ///< From each texel.
    vec3 toward_sun{-0.62f, 0.8f, 0.42f};
    vec3 sun{0.5f, 0.47f, 0.4f};  ///< Its light on a face that is square to it, for the bounce.
    vec3 sky{0.76f, 0.8f, 0.9f};  ///< What an open plane gets.
    float occlusion_reach = 1.5f; ///< Metres.
};

/// Lets another thread follow a bake, and call it off.
struct BakeWatch {
    std::atomic<float> progress = 0; ///< From 0 to 1.
    std::atomic<bool> is_called_off = false;
};

/// A map for each piece, smoothed, and dilated into its padding. It works on all cores, at a low
/// priority, and gives the same maps on any number of them. It gives none if it is called off.
/// Throws `Error` if Embree cannot run.
std::vector<Image> bake(const BakeOrder& order, BakeWatch& watch);
std::vector<Image> bake(const BakeOrder& order);

} // namespace benday
