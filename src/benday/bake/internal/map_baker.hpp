#pragma once

#include "benday/bake/internal/gatherer.hpp"

#include <optional>

namespace benday {

/// A bake that is done some texels at a time.
class MapBaker {
public:
    /// All three must outlive it. Surfaces, if there are any, are those of the order's only mesh.
    MapBaker(const BakeOrder& order, const PartSurfaces* surfaces, BakeWatch& watch);

    /// Gathers light for at most so many texels. Gives the maps once all are done, and an empty
    /// list if the bake has been called off.
    std::optional<std::vector<Image>> step(std::size_t most_texels);

private:
    void finish_piece(const BakeOrder::Piece& piece);

    const BakeOrder& order_;
    const PartSurfaces* surfaces_;
    BakeWatch& watch_;
    float whole_area_; ///< Of all the pieces' atlases, in texels.
    Gatherer gatherer_;
    float done_share_ = 0;           ///< The share of that area whose maps are made.
    std::vector<Texel> texels_;      ///< The texels of the piece that is being baked.
    std::vector<Gathered> gathered_; ///< For as many of those as are done.
    std::vector<Image> maps_;
};

/// As `bake`, with surfaces as for a `MapBaker`.
std::vector<Image> bake_maps(const BakeOrder& order, const PartSurfaces* surfaces,
                             BakeWatch& watch);

/// Smooths what was gathered, row by row over the atlas, and dilates it to fill each chart. Nothing
/// passes from one chart to another.
Image filter_and_dilate(const Atlas& atlas, std::vector<Gathered> texels);

} // namespace benday
