#include "oddjobs/jobs/sundae_drive/scenery/quarters.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::FenceForm;
using art::city::GarlandForm;
using art::city::RoofForm;
using art::city::Style;
using art::city::TreeForm;
using benday::Colour;
using benday::rgb;

constexpr Style blossom{
    .walls = {rgb(0xa6b4ff), rgb(0xf7a8d8), rgb(0xc9aefa), rgb(0xb5dcff), rgb(0xffe2dc)},
    .roofs = {rgb(0x7456c9), rgb(0xe8609c), rgb(0x5570d4)},
    .accents = {rgb(0xf25fa8), rgb(0x5a62d6), rgb(0x3fc4b0), rgb(0x9a62e0)},
    .paving = rgb(0xf5d6e8),
    .land = rgb(0xa6dcc4),
    .fencing = rgb(0xc4b4f5),
    .leaves = {{{rgb(0xff94c8), rgb(0xffc9e2)}, {rgb(0xfaa6dc), rgb(0xffdcee)}}}};

constexpr Style lantern{
    .walls = {rgb(0xffe6c9), rgb(0xffb899), rgb(0xfad2a0), rgb(0xf7908a), rgb(0xfff0e0)},
    .roofs = {rgb(0x3f8f9e), rgb(0x6b4a94), rgb(0xc9506b)},
    .accents = {rgb(0xf2485c), rgb(0xff9442), rgb(0xe8446e), rgb(0xf7b03f)},
    .trim = rgb(0xa84a62),
    .ironwork = rgb(0x9c3f5e),
    .paving = rgb(0xf7dcc9),
    .land = rgb(0xd9cfa0),
    .fencing = rgb(0xf7b8a6),
    .leaves = {{{rgb(0xfa6e6b), rgb(0xffab78)}, {rgb(0xffa05c), rgb(0xffd68a)}}},
    .roof = RoofForm::flared,
    .tree = TreeForm::layered,
    .fence = FenceForm::tiled_wall,
    .garland = GarlandForm::lanterns,
    .tower_floors = 8,
    .lit_percent = 75};

constexpr Style harbour{
    .walls = {rgb(0xa6ebeb), rgb(0xfffaf5), rgb(0xb0d1ff), rgb(0xffe8a8), rgb(0xffb5ad)},
    .roofs = {rgb(0x3f62b8), rgb(0xf27a70), rgb(0x3596b0)},
    .accents = {rgb(0x3f74e0), rgb(0xf25c6b), rgb(0x2fb0b8), rgb(0xffbf47)},
    .ironwork = rgb(0x3a5ca8),
    .paving = rgb(0xebe4f5),
    .land = rgb(0xf7e2bd),
    .fencing = rgb(0x7fa8e8),
    .leaves = {{{rgb(0x6fd6c4), rgb(0xbdf5e2)}, {rgb(0xcfe0ff), rgb(0xfff5fa)}}},
    .roof = RoofForm::gabled,
    .tree = TreeForm::palm,
    .fence = FenceForm::rails,
    .garland = GarlandForm::flags,
    .tower_floors = 9};

constexpr Style neon{
    .walls = {rgb(0x8a7ce0), rgb(0xa87fe0), rgb(0x7590e0), rgb(0xcc85d9), rgb(0x7f74c9)},
    .roofs = {rgb(0x453a8f), rgb(0x54389c), rgb(0x39479c)},
    .accents = {rgb(0x3fe0f0), rgb(0xff5cc4), rgb(0xffc93f), rgb(0x5ce8a6)},
    .trim = rgb(0xb8a8f5),
    .ironwork = rgb(0x3f3485),
    .paving = rgb(0xd1c2f2),
    .land = rgb(0x8f86cf),
    .fencing = rgb(0x5f52b3),
    .leaves = {{{rgb(0x8f94ff), rgb(0xb8e6ff)}, {rgb(0xc97ff7), rgb(0xf2bfff)}}},
    .roof = RoofForm::flat,
    .tree = TreeForm::poplar,
    .fence = FenceForm::light_strip,
    .garland = GarlandForm::bulbs,
    .most_floors = 4,
    .tower_floors = 15,
    .lit_percent = 70};

constexpr Style garden{
    .walls = {rgb(0xfff2d6), rgb(0xffd9bd), rgb(0xdff2c9), rgb(0xffeaa8), rgb(0xfae0e8)},
    .roofs = {rgb(0xe88570), rgb(0xe0ad6b), rgb(0x5ca894)},
    .accents = {rgb(0xf2739c), rgb(0x3fa88a), rgb(0x9478e0), rgb(0xf79c54)},
    .ironwork = rgb(0x3f8078),
    .paving = rgb(0xf5e6d1),
    .land = rgb(0x9fdc9c),
    .fencing = rgb(0x62c48f),
    .leaves = {{{rgb(0x62c994), rgb(0xb0eb9f)}, {rgb(0x9fdc85), rgb(0xf5fac9)}}},
    .roof = RoofForm::cottage,
    .tree = TreeForm::poplar,
    .fence = FenceForm::hedge,
    .fewest_floors = 1,
    .most_floors = 2,
    .tower_floors = 6};

constexpr Style candy{
    .walls = {rgb(0xffadd1), rgb(0x9ff0d4), rgb(0xfff0a0), rgb(0xd4b5ff), rgb(0xffc9ad)},
    .roofs = {rgb(0xff7fb5), rgb(0x6fdcc4), rgb(0xd9917f)},
    .accents = {rgb(0xff5c9c), rgb(0x3fcfb5), rgb(0xffbf47), rgb(0xa878f5)},
    .ironwork = rgb(0xe8568f),
    .paving = rgb(0xffe6ee),
    .land = rgb(0xffc9dc),
    .fencing = rgb(0xff7fae),
    .leaves = {{{rgb(0xffb0dc), rgb(0xffe6f5)}, {rgb(0x9fdcff), rgb(0xe0f5ff)}}},
    .roof = RoofForm::iced,
    .tree = TreeForm::lollipop,
    .fence = FenceForm::candy_canes,
    .garland = GarlandForm::bunting,
    .fewest_floors = 1,
    .tower_floors = 8};

constexpr std::array<Style, quarter_count> styles{blossom, lantern, harbour, neon, garden, candy};

} // namespace

Style style_of(const Region& region) {
    Style style = styles.at(static_cast<std::size_t>(region.quarter));

    // Each digit of the variation turns one thing.
    const Colour favourite = style.walls.at(region.variation % style.walls.size());
    for (Colour& wall : style.walls) {
        wall = mix(wall, favourite, 0.2f);
    }
    style.paving = mix(style.paving, favourite, 0.1f);
    std::swap(style.roofs[0], style.roofs.at(region.variation / 10 % style.roofs.size()));
    style.roofs[2] = art::lighter(style.roofs[0], 0.15f);
    style.tower_floors += region.variation / 100 % 3;
    return style;
}

} // namespace oddjobs::sundae_drive
