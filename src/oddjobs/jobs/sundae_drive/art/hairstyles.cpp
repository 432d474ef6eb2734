#include "oddjobs/jobs/sundae_drive/art/hairstyles.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art {
namespace {

/// The townsfolk of Bin Day wear these too.
void add_town_hair(MeshBuilder& mesh, Headgear headgear, Colour colour) {
    add_headgear(mesh, {.hair = colour, .headgear = headgear});
}

void add_ponytail(MeshBuilder& mesh, Colour colour) {
    add_hair(mesh, colour);
    add_tuft(mesh, {0, 0.26f, -0.52f}, 0.18f, colour);
    add_horn(mesh, {.at = {0, 0.22f, -0.6f}, .pitch = -165}, {0.19f, 0.75f}, colour);
}

void add_spikes(MeshBuilder& mesh, Colour colour) {
    add_hair(mesh, colour);
    for (const float pitch : {18.0f, -18.0f, -54.0f}) {
        const auto fanned = mesh.place({.pitch = pitch});
        add_horn(mesh, {.at = {0, 0.42f, 0}}, {0.19f, 0.4f}, colour);
    }
}

void add_quiff(MeshBuilder& mesh, Colour colour) {
    add_hair(mesh, colour);
    mesh.ball({.at = {0, 0.45f, 0.24f}, .radii = {0.3f, 0.2f, 0.4f}, .colour = colour, .sides = 6});
}

} // namespace

void add_hairstyle(MeshBuilder& mesh, Hairstyle style, Colour colour) {
    switch (style) {
    case Hairstyle::crop:
        add_town_hair(mesh, Headgear::short_hair, colour);
        break;
    case Hairstyle::bun:
        add_town_hair(mesh, Headgear::bun, colour);
        break;
    case Hairstyle::bunches:
        add_town_hair(mesh, Headgear::bunches, colour);
        break;
    case Hairstyle::curls:
        add_town_hair(mesh, Headgear::curls, colour);
        break;
    case Hairstyle::bob:
        add_shell(mesh, 0.56f, colour);
        break;
    case Hairstyle::ponytail:
        add_ponytail(mesh, colour);
        break;
    case Hairstyle::spikes:
        add_spikes(mesh, colour);
        break;
    case Hairstyle::quiff:
        add_quiff(mesh, colour);
        break;
    }
}

} // namespace oddjobs::art
