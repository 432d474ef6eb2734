#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/atlas.hpp"

#include <atomic>

namespace benday {

enum class MapKind {
    /// Ambient occlusion, in grey: the fraction of each point's hemisphere that nothing near
    /// blocks.
    occlusion,

    /// A lightmap. Its colour is the light of the sky, one bounce and any lamps, and its alpha the
    /// sun's visibility.
    light,
};

/// The input of a bake: a scene's static meshes, and the maps wanted. Meshes are in world space.
struct BakeOrder {
    struct Piece {
        Atlas atlas;
        MapKind kind = MapKind::light;
    };

    /// A point of light, which casts shadows and does not bounce.
    struct Lamp {
        vec3 at{};
        vec3 light{1};   ///< On a surface that is next to it and faces it.
        float reach = 6; ///< Metres at which it has faded to nothing.
    };

    std::vector<Piece> pieces;
    std::vector<MeshRef> bystanders; ///< Meshes that block and bounce light, but get no map.

    int rays = 64; ///< The number of rays from each texel.
    vec3 toward_sun{-0.62f, 0.8f, 0.42f};
    vec3 sun{0.5f, 0.47f, 0.4f}; ///< Sunlight on a surface that faces the sun. Only bounces use it.
    vec3 sky{0.76f, 0.8f, 0.9f}; ///< Skylight on an unoccluded plane.
    float occlusion_reach = 1.5f; ///< Metres within which a surface occludes another.
    /// They add to lightmaps, which hold no more than 1, so leave room for them with a dim `sky`.
    std::vector<Lamp> lamps;
};

/// Lets another thread read a bake's progress, and cancel it.
struct BakeWatch {
    std::atomic<float> progress = 0; ///< From 0 to 1.
    std::atomic<bool> is_called_off = false;
};

/// Bakes a map for each piece, filtered and dilated into its padding. It runs on all cores, at a
/// low priority, and gives the same maps on any number of them. A cancelled bake returns no maps.
/// Throws `Error` if Embree cannot run.
std::vector<Image> bake(const BakeOrder& order, BakeWatch& watch);
std::vector<Image> bake(const BakeOrder& order);

} // namespace benday
