#include "oddjobs/art/people.hpp"

#include "oddjobs/art/accessories.hpp"
#include "oddjobs/art/face.hpp"
#include "oddjobs/art/headgear.hpp"
#include "oddjobs/art/trimmings.hpp"

namespace oddjobs::art {
namespace {

constexpr std::array skins{rgb(0xffd0ac), rgb(0xdb9e70), rgb(0xa06a44), rgb(0xf0b98e)};
constexpr std::array hairs{rgb(0x5a3524), rgb(0x332a40), rgb(0x45291f),
                           rgb(0xc9632e), rgb(0xe8bd62), rgb(0xdcd8e4)};
constexpr std::array muted_clothes{rgb(0x9fd0c0), rgb(0xe8b4c4), rgb(0xf2e8d8),
                                   rgb(0xa8b884), rgb(0xc4a080), rgb(0xa4aec8)};
constexpr std::array muted_trousers{rgb(0x756ca0), rgb(0x947868), rgb(0x668896)};
constexpr Colour work_trousers = rgb(0x3d5aa6);

MeshRef make_head(const Outfit& outfit, Eyes eyes) {
    MeshBuilder mesh;
    add_face(mesh, outfit.skin, eyes);
    if (outfit.own.hat == 0) {
        add_headgear(mesh, outfit);
    } else {
        add_hair(mesh, outfit.hair);
    }
    add_accessories(
        mesh, outfit.own,
        {.eye = {0.18f, 0.02f, 0.44f}, .eye_radius = 0.12f, .nose = {0, -0.08f, 0.53f}});
    return mesh.build();
}

MeshRef make_torso(const Outfit& outfit) {
    const vec2 hem = outfit.long_coat ? vec2{0.5f, -0.28f} : vec2{0.39f, -0.06f};
    MeshBuilder mesh;
    {
        const auto flattened = mesh.place({.scale = {1, 1, 0.82f}});
        mesh.lathe({.profile = {hem, {0.42f, 0.2f}, {0.39f, 0.56f}, {0, 0.84f}},
                    .colour = outfit.jacket,
                    .sides = 8});
        if (outfit.yoke) {
            mesh.lathe({.profile = {{0.43f, 0.36f}, {0.415f, 0.58f}, {0, 0.88f}},
                        .colour = *outfit.yoke,
                        .finish = Finish::plain,
                        .sides = 8});
        }
        if (outfit.hi_vis) {
            mesh.lathe({.profile = {{0.44f, 0.16f}, {0.42f, 0.34f}},
                        .colour = palette::paper,
                        .finish = Finish::plain,
                        .sides = 8});
        }
    }
    add_trimming(mesh, outfit);
    return mesh.build();
}

MeshRef make_sleeve(const Outfit& outfit) {
    MeshBuilder mesh;
    {
        const auto forward = mesh.place({.pitch = 90});
        mesh.lathe({.profile = {{0.15f, 0}, {0.12f, 1}},
                    .colour = outfit.yoke.value_or(outfit.jacket),
                    .sides = 5});
    }
    return mesh.build();
}

MeshRef make_hand(const Outfit& outfit) {
    MeshBuilder mesh;
    add_tuft(mesh, {}, outfit.hands == outfit.skin ? 0.14f : 0.18f, outfit.hands);
    return mesh.build();
}

MeshRef make_leg(const Outfit& outfit) {
    MeshBuilder mesh;
    mesh.lathe({.profile = {{0.14f, 0.12f - hip_height}, {0.18f, 0.05f}},
                .colour = outfit.trousers,
                .sides = 5});
    mesh.box({.at = {0, -hip_height, 0.08f},
              .size = {0.29f, 0.2f, 0.48f},
              .colour = material::rubber,
              .top_scale = {0.8f, 0.7f},
              .top_shift = {0, -0.04f}});
    return mesh.build();
}

MeshRef make_broom() {
    MeshBuilder mesh;
    mesh.rod({.from = {0, -0.3f, 0},
              .to = {0, 1.2f, 0},
              .radius = 0.06f,
              .colour = material::wood,
              .sides = 4});
    mesh.box({.at = {0, 1.15f, 0}, .size = {0.5f, 0.16f, 0.26f}, .colour = palette::red});
    mesh.box({.at = {0, 1.31f, 0},
              .size = {0.46f, 0.55f, 0.22f},
              .colour = palette::yellow,
              .top_scale = {1.9f, 1.5f}});
    return mesh.build();
}

} // namespace

Outfit crew_outfit(int seat) {
    return {.skin = skins.at(seat),
            .hair = hairs.at(seat),
            .headgear = Headgear::cap,
            .hat = palette::seats.at(seat),
            .jacket = palette::seats.at(seat),
            .trousers = work_trousers,
            .hands = palette::white,
            .hi_vis = true};
}

Outfit passer_by_outfit(Random& random) {
    constexpr std::array headgears{Headgear::short_hair,  Headgear::bun,
                                   Headgear::bunches,     Headgear::curls,
                                   Headgear::brimmed_hat, Headgear::bobble_hat};
    Outfit outfit;
    outfit.skin = random.pick(skins);
    outfit.hair = random.pick(hairs);
    outfit.headgear = random.pick(headgears);
    outfit.hat = darker(random.pick(muted_clothes), 0.15f);
    outfit.jacket = random.pick(muted_clothes);
    outfit.trousers = random.pick(muted_trousers);
    outfit.hands = outfit.skin;
    outfit.long_coat = random.percent(35);
    outfit.size = random.uniform(0.8f, 0.9f);
    return outfit;
}

Outfit villager_outfit(Random& random) {
    constexpr std::array headgears{
        Headgear::hood,        Headgear::hood,        Headgear::wimple,  Headgear::wimple,
        Headgear::brimmed_hat, Headgear::brimmed_hat, Headgear::tonsure, Headgear::kettle_hat,
        Headgear::fools_cap,   Headgear::steeple_hat};
    constexpr std::array homespun{rgb(0x8fa86a), rgb(0xb87a6a), rgb(0xe0d0b0), rgb(0x7f9aa8),
                                  rgb(0xa88498)};
    Outfit outfit = passer_by_outfit(random);
    outfit.headgear = random.pick(headgears);
    outfit.hat = darker(random.pick(homespun), 0.12f);
    outfit.jacket = random.pick(homespun);
    outfit.trimming = Trimming::girdle;
    outfit.long_coat = true;
    if (outfit.headgear == Headgear::brimmed_hat) {
        outfit.hat = material::sand;
    } else if (outfit.headgear == Headgear::tonsure) {
        outfit.jacket = material::bark;
    } else if (outfit.headgear == Headgear::kettle_hat) {
        outfit.trimming = Trimming::armour;
    } else if (outfit.headgear == Headgear::wimple) {
        outfit.trimming = Trimming::apron;
    }
    return outfit;
}

Outfit as_bystander(Outfit outfit) {
    constexpr Colour haze = rgb(0xd6d0dc);
    for (Colour* colour : {&outfit.hair, &outfit.hat, &outfit.jacket, &outfit.trousers}) {
        *colour = mix(*colour, haze, 0.5f);
    }
    outfit.size *= 0.88f;
    return outfit;
}

Figure make_figure(const Outfit& outfit) {
    return {.head = make_head(outfit, Eyes::open),
            .dazed_head = make_head(outfit, Eyes::crossed),
            .torso = make_torso(outfit),
            .sleeve = make_sleeve(outfit),
            .hand = make_hand(outfit),
            .leg = make_leg(outfit),
            .broom = make_broom(),
            .size = outfit.size};
}

} // namespace oddjobs::art
