#include "oddjobs/jobs/wobble_league/art/heads.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art::animals {
namespace {

void add_dot(MeshBuilder& mesh, vec3 at, vec3 radii, Colour colour = palette::ink) {
    mesh.ball({.at = at, .radii = radii, .colour = colour, .finish = Finish::plain, .sides = 6});
}

constexpr float eye_radius = 0.21f;

void add_lash(MeshBuilder& mesh, vec2 from, vec2 to) {
    add_stroke(mesh, from, to, 0.07f, eye_radius + coat, palette::ink);
}

/// The left one, whose outer corner is toward +x.
void add_eye(MeshBuilder& mesh, const Breed& breed, Mood mood) {
    const float size = mood == Mood::scared ? 1.4f : 1;
    const auto socket = mesh.place({.at = {0.2f * size, breed.eye_height, 0.27f},
                                    .yaw = 14,
                                    .pitch = -16,
                                    .scale = vec3{size}});
    mesh.ball({.radii = vec3{eye_radius}, .colour = palette::white, .sides = 8});
    const auto add_pupil = [&](vec2 at, float radius) {
        add_dot(mesh, {at, eye_radius - 0.04f}, {radius, 1.1f * radius, 0.06f});
    };
    switch (mood) {
    case Mood::keen:
        add_pupil({-0.02f, 0}, 0.095f);
        break;
    case Mood::fierce:
    case Mood::snapping:
        add_pupil({-0.04f, -0.04f}, 0.08f);
        mesh.rod({.from = {-0.19f, 0.05f, 0.18f},
                  .to = {0.2f, 0.23f, 0.1f},
                  .radius = 0.07f,
                  .colour = palette::ink,
                  .finish = Finish::plain,
                  .sides = 4});
        break;
    case Mood::wincing:
        add_lash(mesh, {-0.12f, 0}, {0.14f, 0.1f});
        add_lash(mesh, {-0.12f, 0}, {0.14f, -0.1f});
        break;
    case Mood::scared:
        add_pupil({}, 0.045f);
        break;
    case Mood::dizzy:
        add_pupil({0.09f, 0.06f}, 0.07f);
        break;
    case Mood::dazed:
        add_lash(mesh, vec2{-0.11f}, vec2{0.11f});
        add_lash(mesh, {-0.11f, 0.11f}, {0.11f, -0.11f});
        break;
    case Mood::happy:
        add_lash(mesh, {-0.14f, -0.04f}, {0, 0.08f});
        add_lash(mesh, {0, 0.08f}, {0.14f, -0.04f});
        break;
    }
}

/// Under the snout: jaws that gape, with teeth if it means to use them, or a tongue that lolls.
void add_mouth(MeshBuilder& mesh, const Breed& breed, Mood mood) {
    if (mood == Mood::dizzy || mood == Mood::dazed) {
        const auto hanging = mesh.place({.at = {0.12f, -0.3f, 0.42f}, .pitch = -30, .roll = 20});
        mesh.ball({.at = {0, -0.2f, 0},
                   .radii = {0.13f, 0.3f, 0.05f},
                   .colour = material::pink,
                   .sides = 6});
    }
    if (mood != Mood::snapping && mood != Mood::scared && mood != Mood::happy) {
        return;
    }
    add_dot(mesh, {0, -0.36f, 0.32f}, {0.23f, 0.22f, 0.26f}, rgb(0x7d2438));
    const auto jaw = mesh.place({.at = {0, -0.4f, 0.1f}, .pitch = 32});
    mesh.ball({.at = {0, -0.05f, 0.3f},
               .radii = {0.24f, 0.08f, 0.34f},
               .colour = breed.face,
               .sides = 7});
    for (const float x : spread(mood == Mood::snapping ? 3 : 0, 0.45f)) {
        add_horn(mesh, {.at = {x, 0, 0.52f - std::abs(x) / 2}}, {0.06f, 0.2f}, palette::white);
    }
}

void add_nostrils(MeshBuilder& mesh, vec3 at) {
    for (const float side : both_sides) {
        add_dot(mesh, at * vec3{side, 1, 1}, {0.04f, 0.05f, 0.04f});
    }
}

void add_beak(MeshBuilder& mesh, const Breed& breed) {
    switch (breed.snout) {
    case Snout::hooked_beak:
        mesh.ball({.at = {0, -0.1f, 0.5f},
                   .radii = {0.17f, 0.16f, 0.3f},
                   .colour = breed.face,
                   .sides = 7});
        add_horn(mesh, {.at = {0, -0.1f, 0.68f}, .pitch = 140}, {0.13f, 0.34f}, palette::ink);
        break;
    case Snout::great_bill:
        mesh.ball({.at = {0, -0.08f, 0.66f},
                   .radii = {0.2f, 0.24f, 0.52f},
                   .colour = breed.face,
                   .sides = 8});
        add_horn(mesh, {.at = {0, -0.06f, 1.02f}, .pitch = 118}, {0.16f, 0.32f}, palette::red);
        add_dot(mesh, {0, -0.18f, 0.16f}, {0.33f, 0.26f, 0.28f}, breed.trim);
        break;
    default:
        add_horn(mesh, {.at = {0, -0.09f, 0.3f}, .pitch = 96, .scale = {1.2f, 1, 0.8f}},
                 {0.2f, 0.56f}, breed.face);
        break;
    }
}

void add_snout(MeshBuilder& mesh, const Breed& breed) {
    const auto add_lump = [&](vec3 at, vec3 radii) {
        mesh.ball({.at = at, .radii = radii, .colour = breed.face, .sides = 8});
    };
    switch (breed.snout) {
    case Snout::muzzle:
        add_lump({0, -0.13f, 0.42f}, {0.24f, 0.2f, 0.29f});
        add_dot(mesh, {0, -0.05f, 0.68f}, {0.11f, 0.085f, 0.08f});
        add_dot(mesh, {0, -0.32f, 0.52f}, {0.09f, 0.11f, 0.05f}, material::pink);
        break;
    case Snout::pointed:
        add_horn(mesh, {.at = {0, -0.12f, 0.24f}, .pitch = 92}, {0.28f, 0.56f}, breed.face);
        add_dot(mesh, {0, -0.12f, 0.77f}, vec3{0.08f});
        break;
    case Snout::long_face:
        add_lump({0, -0.16f, 0.46f}, {0.28f, 0.24f, 0.38f});
        add_nostrils(mesh, {0.11f, -0.03f, 0.74f});
        add_inked_panel(mesh, {0, -0.3f, 0.8f}, {0.16f, 0.08f}, palette::white);
        break;
    case Snout::button:
        add_lump({0, -0.14f, 0.33f}, {0.25f, 0.16f, 0.16f});
        add_dot(mesh, {0, -0.05f, 0.48f}, {0.07f, 0.05f, 0.05f}, material::pink);
        for (const float roll : {-12.0f, 12.0f}) {
            const auto whiskers = mesh.place({.at = {0, -0.13f, 0.43f}, .roll = roll});
            mesh.panel({}, {1.1f, 0.025f}, palette::ink);
        }
        break;
    case Snout::pig:
        add_lump({0, -0.1f, 0.42f}, {0.24f, 0.19f, 0.16f});
        add_nostrils(mesh, {0.08f, -0.07f, 0.56f});
        break;
    case Snout::grin:
        add_lump({0, -0.16f, 0.16f}, {0.47f, 0.22f, 0.38f});
        add_dot(mesh, {0, -0.06f, 0.2f}, {0.42f, 0.04f, 0.35f}, rgb(0x7d2438));
        break;
    default:
        add_beak(mesh, breed);
        break;
    }
}

void add_ear(MeshBuilder& mesh, const Breed& breed) {
    if (breed.ears == Ears::pointed) {
        add_horn(mesh, {.at = {0.26f, 0.24f, -0.06f}, .roll = -32, .scale = {1, 1, 0.6f}},
                 {0.2f, 0.44f}, breed.trim);
    } else if (breed.ears == Ears::tall) {
        const auto leaning = mesh.place({.at = {0.25f, 0.28f, -0.1f}, .roll = -24});
        mesh.ball(
            {.at = {0, 0.24f, 0}, .radii = {0.1f, 0.3f, 0.08f}, .colour = breed.coat, .sides = 6});
    }
}

void add_crest(MeshBuilder& mesh, const Breed& breed) {
    if (breed.crest == Crest::horn) {
        add_horn(mesh, {.at = {0, 0.34f, 0.14f}, .pitch = 22}, {0.11f, 0.72f}, palette::yellow);
    }
    if (breed.crest != Crest::knobs && breed.crest != Crest::plumes) {
        return;
    }
    for (const float side : both_sides) {
        const vec3 tip{0.22f * side, 0.72f, -0.3f};
        mesh.rod({.from = {0.12f * side, 0.3f, -0.18f},
                  .to = tip,
                  .radius = 0.045f,
                  .colour = breed.coat,
                  .sides = 4});
        mesh.ball({.at = tip, .radii = vec3{0.1f}, .colour = breed.trim, .sides = 5});
    }
}

} // namespace

void add_head(MeshBuilder& mesh, const Breed& breed, Mood mood) {
    mesh.ball({.radii = {0.45f, 0.42f, 0.44f}, .colour = breed.coat, .sides = 12});
    add_snout(mesh, breed);
    add_mouth(mesh, breed, mood);
    add_crest(mesh, breed);
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_eye(mesh, breed, mood);
        add_ear(mesh, breed);
    }
}

void add_floppy_ear(MeshBuilder& mesh, const Breed& breed) {
    mesh.ball(
        {.at = {0.05f, -0.28f, 0}, .radii = {0.1f, 0.38f, 0.2f}, .colour = breed.trim, .sides = 7});
}

} // namespace oddjobs::art::animals
