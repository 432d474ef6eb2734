#include "oddjobs/jobs/sundae_drive/art/city/trees.hpp"

namespace oddjobs::art::city {
namespace {

constexpr Colour bark = rgb(0x8f5a66);

struct Limb {
    float length = 1;
    float radius = 0.2f;
    int forks = 0; ///< How many times it has still to fork.
};

void add_wood(MeshBuilder& mesh, const Limb& limb, Colour colour) {
    mesh.lathe({.profile = {{limb.radius, -0.1f}, {limb.radius * 0.7f, limb.length}},
                .colour = colour,
                .finish = limb.forks > 0 ? Finish::inked : plain,
                .sides = limb.forks > 0 ? 5 : 3});
}

void add_clump(MeshBuilder& mesh, vec3 at, vec3 radii, Colour colour) {
    mesh.ball({.at = at, .radii = radii, .colour = colour, .sides = radii.x > 1.3f ? 8 : 7});
}

/// Grows up the y axis. Each fork keeps a leader and spreads three shorter limbs round it.
void grow(MeshBuilder& mesh, const Limb& limb, const Foliage& leaves, vec3 shape, Random& random) {
    add_wood(mesh, limb, bark);
    const auto tip = mesh.place({.at = {0, limb.length, 0}});
    if (limb.forks == 0) {
        const float size = limb.length * random.uniform(0.68f, 0.85f);
        const float brightness = random.uniform(0, 1);
        add_clump(mesh, {}, shape * size, mix(leaves.deep, leaves.bright, brightness));
        return;
    }
    const float first_yaw = random.uniform(0, 360);
    for (const float turn : spread(3, 360)) {
        const float yaw = first_yaw + turn + random.uniform(-25, 25);
        const float pitch = random.uniform(38, 58);
        const float length = limb.length * random.uniform(0.52f, 0.64f);
        const auto bent = mesh.place({.yaw = yaw, .pitch = pitch});
        const Limb side{length, limb.radius * 0.55f, limb.forks - 1};
        grow(mesh, side, leaves, shape, random);
    }
    const Limb leader{limb.length * 0.78f, limb.radius * 0.6f, limb.forks - 1};
    grow(mesh, leader, leaves, shape, random);
}

/// Flat pads, to one side and the other of a leaning trunk.
void add_layered_tree(MeshBuilder& mesh, const Foliage& leaves, Random& random) {
    constexpr int pads = 3;
    add_wood(mesh, {.length = 5, .radius = 0.26f, .forks = 1}, bark);
    for (int pad = 0; pad < pads; ++pad) {
        const float radius = 1.7f - 0.3f * pad;
        const float reach = random.uniform(0.4f, 0.7f) * (pad % 2 == 0 ? 1 : -1);
        add_clump(mesh, {reach, 3.2f + pad, 0}, {radius, 0.62f, radius},
                  mix(leaves.deep, leaves.bright, pad / 2.0f));
    }
}

void add_palm(MeshBuilder& mesh, Random& random) {
    constexpr Foliage fronds{rgb(0x3fbfa8), rgb(0x86e6b8)};
    const float height = random.uniform(5.5f, 7);
    const auto leaning = mesh.place({.pitch = random.uniform(2, 7)});
    add_wood(mesh, {.length = height, .radius = 0.25f, .forks = 1}, rgb(0xd9a282));
    mesh.ball({.at = {0, height - 0.15f, 0}, .radii = vec3{0.42f}, .colour = bark, .sides = 5});
    for (const float yaw : spread(8, 360)) {
        const Colour colour = mix(fronds.deep, fronds.bright, random.uniform(0, 1));
        const float droop = random.uniform(-25, 20);
        const auto turned = mesh.place({.at = {0, height, 0}, .yaw = yaw, .pitch = droop});
        for (const float side : both_sides) {
            const auto mirrored = on_side(mesh, side);
            constexpr vec3 spine{0, 0.6f, 1.2f};
            constexpr vec3 edge{0.5f, 0.25f, 1.2f};
            constexpr vec3 tip{0, -0.3f, 2.5f};
            mesh.face({{}, spine, tip, edge}, colour);
            mesh.face({{}, edge, tip, spine}, colour);
        }
    }
}

void add_poplar(MeshBuilder& mesh, const Foliage& leaves, Random& random) {
    const float height = random.uniform(6, 7.5f);
    add_wood(mesh, {.length = 2.6f, .radius = 0.2f, .forks = 1}, bark);
    mesh.lathe({.profile = {{0.5f, 2.3f}, {1.15f, 3.2f}, {0.95f, height - 2}, {0, height}},
                .colour = mix(leaves.deep, leaves.bright, random.uniform(0, 1)),
                .sides = 8});
}

void add_lollipop(MeshBuilder& mesh, const Style& style, Random& random) {
    const Colour flavour = random.pick(style.accents);
    const float height = random.uniform(4, 4.8f);
    add_wood(mesh, {.length = height, .radius = 0.17f, .forks = 1}, cream);
    const auto head = mesh.place({.at = {0, height, 0}, .roll = 25});
    mesh.ball({.radii = vec3{1.35f}, .colour = lighter(flavour, 0.15f)});
    mesh.lathe({.profile = {{1.42f, -0.22f}, {1.42f, 0.22f}}, .colour = cream, .finish = plain});
}

} // namespace

void add_blossom_tree(MeshBuilder& mesh, const Foliage& leaves, int forks, Random& random) {
    const float lean = random.uniform(-4, 4);
    const float height = random.uniform(2.3f, 2.7f);
    const auto leaning = mesh.place({.roll = lean});
    grow(mesh, {height, 0.3f, forks}, leaves, {1, 0.85f, 1}, random);
}

void add_street_tree(MeshBuilder& mesh, const Style& style, Random& random) {
    const Foliage leaves = random.pick(style.leaves);
    const TreeForm form = random.percent(50) ? style.tree : TreeForm::blossom;
    const auto turned = mesh.place({.yaw = random.uniform(0, 360)});
    switch (form) {
    case TreeForm::blossom:
        add_blossom_tree(mesh, leaves, 1, random);
        break;
    case TreeForm::layered:
        add_layered_tree(mesh, leaves, random);
        break;
    case TreeForm::palm:
        add_palm(mesh, random);
        break;
    case TreeForm::poplar:
        add_poplar(mesh, leaves, random);
        break;
    case TreeForm::lollipop:
        add_lollipop(mesh, style, random);
        break;
    }
}

void add_garden_tree(MeshBuilder& mesh, const Style& style, Random& random) {
    const Foliage leaves = random.pick(style.leaves);
    const float yaw = random.uniform(0, 360);
    const float size = random.uniform(0.9f, 1.2f);
    const auto grown = mesh.place({.yaw = yaw, .scale = vec3{size}});
    add_wood(mesh, {.length = 2.5f, .radius = 0.35f}, bark);
    mesh.ball({.at = {0, 3.4f, 0}, .radii = {2.1f, 1.9f, 2.1f}, .colour = leaves.deep, .sides = 8});
    mesh.ball({.at = {0.6f, 4.9f, 0},
               .radii = {1.4f, 1.2f, 1.4f},
               .colour = leaves.bright,
               .finish = plain,
               .sides = 7});
}

} // namespace oddjobs::art::city
