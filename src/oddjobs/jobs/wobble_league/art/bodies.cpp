#include "oddjobs/jobs/wobble_league/art/bodies.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art::animals {
namespace {

constexpr float neck_length = neck_spacing * (neck_joints - 1);

constexpr std::array builds{Build{.belly = {0, 0.78f, -0.05f},
                                  .girth = {0.52f, 0.46f, 0.82f},
                                  .hip = {0.29f, 0.56f, 0.42f},
                                  .leg_radius = 0.15f,
                                  .stride = 1.7f,
                                  .neck_radius = 0.23f},
                            Build{.belly = {0, 1.02f, 0},
                                  .girth = {0.52f, 0.46f, 0.66f},
                                  .hip = {0.22f, 0.72f, 0},
                                  .legs = 2,
                                  .leg_radius = 0.065f,
                                  .stride = 2.1f,
                                  .neck_radius = 0.18f},
                            Build{.belly = {0, 1, -0.05f},
                                  .girth = {0.5f, 0.44f, 0.78f},
                                  .hip = {0.27f, 0.8f, 0.42f},
                                  .leg_radius = 0.12f,
                                  .stride = 2.5f,
                                  .neck_radius = 0.22f}};

/// A flat patch on a round thing of that radius, at a height and a bearing.
void add_spot(MeshBuilder& mesh, const Placement& bearing, float radius, float size,
              Colour colour) {
    const auto turned = mesh.place(bearing);
    mesh.ball({.at = {0, 0, radius - 0.3f * size},
               .radii = {size, size, 0.45f * size},
               .colour = colour,
               .finish = Finish::plain,
               .sides = 6});
}

void add_sleeve(MeshBuilder& mesh, const std::vector<vec2>& profile, Colour colour) {
    mesh.lathe({.profile = profile, .colour = colour, .finish = Finish::plain, .sides = 12});
}

} // namespace

const Build& build_of(Rig rig) {
    return builds.at(static_cast<std::size_t>(rig));
}

void add_body(MeshBuilder& mesh, const Breed& breed, Colour team) {
    const Build& build = build_of(breed.rig);
    // It is turned on a lathe that runs from its tail to its chest.
    const auto sized = mesh.place({.at = build.belly, .scale = build.girth});
    const auto lying = mesh.place({.pitch = 90});
    mesh.lathe({.profile = {{0, -1},
                            {0.55f, -0.9f},
                            {0.9f, -0.58f},
                            {1, -0.15f},
                            {1, 0.35f},
                            {0.86f, 0.72f},
                            {0.5f, 0.95f},
                            {0, 1}},
                .colour = breed.coat,
                .sides = 12});
    add_sleeve(mesh, {{1.02f, -0.26f}, {1.04f, -0.15f}, {1.04f, 0.35f}, {0.97f, 0.55f}}, team);
    add_sleeve(mesh, {{1.06f, -0.08f}, {1.06f, 0.03f}}, palette::white);
    if (breed.markings == Markings::stripes) {
        add_sleeve(mesh, {{0.93f, -0.56f}, {0.96f, -0.43f}}, breed.trim);
        add_sleeve(mesh, {{0.66f, -0.83f}, {0.79f, -0.71f}}, breed.trim);
    }
    for (int spot = 0; breed.markings == Markings::spots && spot < 5; ++spot) {
        const float lean = spot % 2 == 0 ? 32 : 54;
        add_spot(mesh, {.yaw = 85 + 48.0f * static_cast<float>(spot), .pitch = lean}, 1.06f, 0.22f,
                 breed.trim);
    }
}

void add_neck(MeshBuilder& mesh, const Breed& breed, Colour team) {
    constexpr int rings = 21;
    const float radius = build_of(breed.rig).neck_radius;
    std::vector<vec2> profile{{radius, -0.15f}};
    for (int ring = 0; ring <= rings; ++ring) {
        profile.emplace_back(radius, neck_length * static_cast<float>(ring) / rings);
    }
    mesh.lathe({.profile = profile, .colour = breed.coat, .sides = 8});
    mesh.lathe({.profile = {{radius, 0.2f},
                            {radius + 0.1f, 0.27f},
                            {radius + 0.1f, 0.62f},
                            {radius, 0.7f}},
                .colour = team,
                .sides = 9});

    const bool has_mane = breed.crest == Crest::mane || breed.crest == Crest::horn;
    for (int step = 0; step < 5; ++step) {
        const float height = neck_length * static_cast<float>(7 + 3 * step) / rings;
        if (breed.markings == Markings::stripes) {
            const float sleeve = radius + 0.015f;
            add_sleeve(mesh, {{sleeve, height}, {sleeve, height + neck_length / rings}},
                       breed.trim);
        }
        for (int spot = 0; breed.markings == Markings::spots && spot < 3; ++spot) {
            const auto yaw = static_cast<float>(120 * spot + 65 * step);
            add_spot(mesh, {.at = {0, height, 0}, .yaw = yaw}, radius, 0.11f, breed.trim);
        }
        if (has_mane) {
            add_tuft(mesh, {0, height + 0.1f, -radius}, 0.17f, breed.trim);
        }
    }
}

void add_leg(MeshBuilder& mesh, const Breed& breed) {
    const Build& build = build_of(breed.rig);
    const float radius = build.leg_radius;
    const bool is_bird = breed.rig == Rig::bird;
    mesh.lathe({.profile = {{radius, 0.05f - build.hip.y}, {1.2f * radius, 0}},
                .colour = is_bird ? palette::orange : breed.coat,
                .sides = 6});
    const vec3 foot = is_bird ? vec3{0.17f, 0.06f, 0.24f} : vec3{1.15f, 0.8f, 1.4f} * radius;
    const Colour sock = breed.rig == Rig::horse ? breed.trim : breed.face;
    mesh.ball({.at = {0, foot.y - build.hip.y, foot.z / 3},
               .radii = foot,
               .colour = is_bird ? palette::orange : sock,
               .sides = 6});
}

void add_tail(MeshBuilder& mesh, const Breed& breed) {
    const auto add_lobe = [&](float roll, vec3 radii, Colour colour) {
        const auto fanned = mesh.place({.roll = roll});
        mesh.ball({.at = {0, 0.8f * radii.y, 0}, .radii = radii, .colour = colour, .sides = 6});
    };
    switch (breed.tail) {
    case Tail::none:
        break;
    case Tail::whip:
        add_lobe(0, {0.09f, 0.42f, 0.09f}, breed.coat);
        break;
    case Tail::brush:
        add_lobe(0, {0.22f, 0.5f, 0.22f}, breed.rig == Rig::horse ? breed.trim : breed.coat);
        add_tuft(mesh, {0, 0.82f, 0}, 0.14f, breed.face);
        break;
    case Tail::tuft:
        add_lobe(0, {0.06f, 0.25f, 0.06f}, breed.coat);
        add_tuft(mesh, {0, 0.46f, 0}, 0.16f, breed.trim);
        break;
    case Tail::curl:
        add_tuft(mesh, {0.05f, 0.14f, 0}, 0.11f, breed.trim);
        add_tuft(mesh, {-0.06f, 0.26f, 0}, 0.09f, breed.trim);
        break;
    case Tail::feathers:
        for (const float roll : spread(3, 80)) {
            add_lobe(roll, {0.14f, 0.32f, 0.07f}, breed.trim);
        }
        break;
    case Tail::fan:
        for (const float roll : spread(5, 160)) {
            add_lobe(roll, {0.22f, 0.6f, 0.06f}, breed.trim);
            const auto fanned = mesh.place({.roll = roll});
            add_tuft(mesh, {0, 0.8f, 0}, 0.11f, palette::yellow);
        }
        break;
    }
}

void add_wing(MeshBuilder& mesh, const Breed& breed) {
    const Colour feathers = breed.snout == Snout::great_bill ? breed.coat : breed.trim;
    mesh.ball({.at = {0.04f, -0.2f, -0.14f},
               .radii = {0.09f, 0.28f, 0.42f},
               .colour = feathers,
               .sides = 7});
}

} // namespace oddjobs::art::animals
