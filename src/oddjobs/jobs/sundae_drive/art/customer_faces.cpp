#include "oddjobs/jobs/sundae_drive/art/customer_faces.hpp"

#include "oddjobs/art/headgear.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

#include <glm/trigonometric.hpp>

#include <cmath>

namespace oddjobs::art {
namespace {

constexpr Colour mouth_red = rgb(0x6e1c3c);
constexpr Colour tongue_pink = rgb(0xff7890);
constexpr Colour blush_pink = rgb(0xff5f86);
constexpr Colour temper_red = rgb(0xf5303c);
constexpr Colour spectacle_rim = rgb(0x8a2f78);

/// Degrees to the side of the nose, and above the head's equator.
constexpr vec2 eye_place{23, -1};

/// How far a face's layers lie apart.
constexpr float face_layer = 0.006f;

/// A ring of a ball, so many degrees above its equator.
vec2 head_ring(float degrees, float radius = head_radius) {
    return radius * vec2{std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

Colour complexion(const CustomerLooks& looks) {
    return looks.feature == Feature::greasepaint ? palette::white : looks.skin;
}

/// The right eye is a mirror of the left, so +x is toward the ear for both.
template <typename Add>
void on_both_eyes(MeshBuilder& mesh, Add add) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto socket = on_face(mesh, eye_place.x, eye_place.y);
        add(side);
    }
}

void add_spectacles(MeshBuilder& mesh) {
    on_both_eyes(mesh, [&](float /*side*/) {
        add_disc(mesh, {0.02f, 0, 0}, vec2{0.215f}, spectacle_rim, 12);
        add_disc(mesh, {0.02f, 0, face_layer}, vec2{0.175f}, material::glint, 12);
    });
}

void add_beard(MeshBuilder& mesh, Colour colour) {
    const auto jutting = mesh.place({.at = {0, -0.3f, 0.14f}, .pitch = 8});
    add_turning(mesh, {.profile = {{0, -0.42f}, {0.33f, -0.26f}, {0.44f, -0.06f}, {0.38f, 0.14f}},
                       .colours = {colour},
                       .sides = 8,
                       .shape = [](vec3 point, int /*ring*/, int /*side*/) {
                           return point * vec3{1.08f, 1, 0.74f};
                       }});
}

void add_moustache(MeshBuilder& mesh, Colour colour) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto swept = mesh.place({.at = {0, -0.17f, 0.48f}, .yaw = 16, .roll = -100});
        add_turning(mesh, {.profile = {{0.03f, 0}, {0.085f, 0.14f}, {0.05f, 0.29f}, {0, 0.4f}},
                           .colours = {colour},
                           .sides = 4,
                           .shape = [](vec3 point, int ring, int /*side*/) {
                               return point - vec3{ring == 3 ? 0.18f : 0.012f * ring, 0, 0};
                           }});
    }
}

void add_open_eyes(MeshBuilder& mesh, Mood mood) {
    const float wide = mood == Mood::eager ? 1.17f : 1;
    on_both_eyes(mesh, [&](float side) {
        const auto widened = mesh.place({.at = {0, 0, 2 * face_layer}, .scale = {wide, wide, 1}});
        add_disc(mesh, {}, {0.108f, 0.13f}, palette::white, 10);
        add_disc(mesh, {-0.016f, 0, face_layer}, {0.078f, 0.102f}, palette::ink, 10);
        add_disc(mesh, {-0.016f - 0.026f * side, 0.04f, 2 * face_layer}, vec2{0.034f} * wide,
                 palette::white, mood == Mood::eager ? 4 : 5);
    });
}

/// The lids are cut off at a slant, under heavy brows.
void add_glaring_eyes(MeshBuilder& mesh) {
    on_both_eyes(mesh, [&](float /*side*/) {
        const auto raised = mesh.place({.at = {0, 0, 2 * face_layer}});
        mesh.face({{-0.11f, 0, 0},
                   {-0.07f, -0.09f, 0},
                   {0.02f, -0.115f, 0},
                   {0.1f, -0.06f, 0},
                   {0.115f, 0.1f, 0}},
                  palette::white);
        add_disc(mesh, {-0.012f, -0.018f, face_layer}, {0.056f, 0.068f}, palette::ink);
        add_stroke(mesh, {-0.14f, 0.005f}, {0.14f, 0.135f}, 0.07f, 2 * face_layer, palette::ink);
    });
}

void add_brows(MeshBuilder& mesh, const CustomerLooks& looks, float up) {
    for (const float side : both_sides) {
        const auto brow = on_face(mesh, 24 * side, up);
        const auto slanted = mesh.place({.at = {0, 0, 2 * face_layer}, .roll = -9 * side});
        mesh.face(
            {{-0.09f, -0.012f, 0}, {0.09f, -0.012f, 0}, {0.04f, 0.03f, 0}, {-0.04f, 0.03f, 0}},
            darker(looks.hair, 0.45f));
    }
}

void add_cheeks(MeshBuilder& mesh, Colour colour, float radius) {
    for (const float side : both_sides) {
        const auto cheek = on_face(mesh, 41 * side, -19);
        add_disc(mesh, {0, 0, -face_layer / 2}, {radius, 0.7f * radius}, colour, 6);
    }
}

/// `size` is half its width, and its depth.
void add_open_mouth(MeshBuilder& mesh, vec2 size, float tongue_drop) {
    const auto sized = mesh.place({.at = {0, 0.055f, 0}, .scale = {size, 1}});
    mesh.face({{-1, 0, 0},
               {-0.82f, -0.55f, 0},
               {-0.35f, -0.95f, 0},
               {0.35f, -0.95f, 0},
               {0.82f, -0.55f, 0},
               {1, 0, 0}},
              mouth_red);
    add_disc(mesh, {0, -0.7f - tongue_drop, face_layer}, {0.5f, 0.25f + tongue_drop}, tongue_pink,
             6);
}

/// Whiskers push the mouth out and down.
MeshBuilder::Scope on_mouth(MeshBuilder& mesh, const CustomerLooks& looks) {
    if (looks.feature == Feature::beard) {
        return mesh.place({.at = {0, -0.29f, 0.485f}, .pitch = 8});
    }
    return on_face(mesh, 0, looks.feature == Feature::moustache ? -38 : -30);
}

} // namespace

void add_customer_head(MeshBuilder& mesh, const CustomerLooks& looks) {
    const Colour skin = complexion(looks);
    const auto unless_under_hair = [](Colour colour, int band, int side) {
        const bool is_behind = side >= 4 && side < head_sides - 4;
        return is_behind && band >= 2 ? Colour{} : colour;
    };
    add_turning(mesh, {.profile = {{0, -head_radius},
                                   head_ring(-56),
                                   head_ring(-29),
                                   head_ring(-2),
                                   head_ring(25),
                                   head_ring(52)},
                       .colours = {skin},
                       .sides = head_sides,
                       .finish = Finish::inked,
                       .paint = unless_under_hair});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_flap(mesh,
                 {{0.42f, -0.19f, 0.08f},
                  {0.52f, -0.15f, 0.03f},
                  {0.56f, -0.06f, 0.01f},
                  {0.53f, 0.03f, 0.025f},
                  {0.44f, 0.04f, 0.07f}},
                 looks.skin);
    }
    {
        const auto nose = mesh.place({.at = {0, -0.1f, 0.44f}, .pitch = 96});
        add_turning(mesh, {.profile = {{0.075f, 0}, {0.062f, 0.075f}, {0, 0.11f}},
                           .colours = {mix(skin, blush_pink, 0.3f)},
                           .sides = 6});
    }
    if (looks.feature == Feature::glasses) {
        add_spectacles(mesh);
    } else if (looks.feature == Feature::beard) {
        add_beard(mesh, looks.hair);
    } else if (looks.feature == Feature::moustache) {
        add_moustache(mesh, looks.hair);
    } else if (looks.feature == Feature::greasepaint) {
        on_both_eyes(mesh, [&](float /*side*/) {
            add_disc(mesh, {0, -0.03f, 0}, {0.055f, 0.24f}, palette::ink, 4);
        });
    }
}

void add_expression(MeshBuilder& mesh, const CustomerLooks& looks, Mood mood) {
    const Colour skin = complexion(looks);
    if (mood == Mood::cross) {
        add_glaring_eyes(mesh);
        add_cheeks(mesh, mix(skin, temper_red, 0.7f), 0.11f);
    } else if (mood == Mood::delighted) {
        on_both_eyes(mesh, [&](float /*side*/) {
            add_crescent(mesh, {0, -0.03f, 2 * face_layer}, {0.12f, 0.1f}, 0.06f, palette::ink);
        });
        add_brows(mesh, looks, 21);
        add_cheeks(mesh, mix(skin, blush_pink, 0.65f), 0.105f);
    } else {
        add_open_eyes(mesh, mood);
        add_brows(mesh, looks, mood == Mood::eager ? 25 : 21);
        add_cheeks(mesh, mix(skin, blush_pink, 0.4f), 0.08f);
    }
    const auto mouth = on_mouth(mesh, looks);
    switch (mood) {
    case Mood::calm:
        add_crescent(mesh, {0, 0.04f, 0}, {0.13f, -0.06f}, 0.045f, mouth_red);
        break;
    case Mood::eager:
        add_open_mouth(mesh, {0.105f, 0.13f}, 0.3f);
        break;
    case Mood::cross:
        add_crescent(mesh, {0, -0.05f, 0}, {0.13f, 0.075f}, 0.055f, mouth_red);
        break;
    case Mood::delighted:
        add_open_mouth(mesh, {0.18f, 0.18f}, 0);
        break;
    }
}

void add_dazed_expression(MeshBuilder& mesh, const CustomerLooks& looks) {
    on_both_eyes(mesh, [&](float /*side*/) {
        for (const float slant : both_sides) {
            add_stroke(mesh, {-0.09f, -0.09f * slant}, {0.09f, 0.09f * slant}, 0.055f,
                       2 * face_layer, palette::ink);
        }
    });
    const auto mouth = on_mouth(mesh, looks);
    const auto askew = mesh.place({.roll = 18});
    add_open_mouth(mesh, {0.11f, 0.1f}, 0.5f);
}

void add_far_head(MeshBuilder& mesh, const CustomerLooks& looks) {
    constexpr int sides = 8;
    constexpr int crown = 2;
    const bool is_covered = covers_the_crown(hat_of(looks));
    const bool is_bushy = looks.hairstyle == Hairstyle::curls && !is_covered;
    const bool is_long = looks.hairstyle == Hairstyle::bob || is_bushy;
    const auto with_hair = [&](Colour colour, int band, int side) {
        const int from_nose = std::min(side, sides - 1 - side);
        if (band == crown) {
            return is_covered ? Colour{} : looks.hair;
        }
        const bool is_hair = from_nose >= (is_long && band == 1 ? 1 : 2);
        const bool is_beard = band == 0 && looks.feature == Feature::beard;
        return is_hair || is_beard ? looks.hair : colour;
    };
    add_turning(mesh, {.profile = {head_ring(-52, 0.5f),
                                   head_ring(-10, 0.5f),
                                   head_ring(33, is_bushy ? 0.6f : 0.52f),
                                   {0, is_bushy ? 0.74f : 0.56f}},
                       .colours = {complexion(looks)},
                       .sides = sides,
                       .finish = Finish::inked,
                       .paint = with_hair});
    for (const float side : both_sides) {
        const auto socket = on_face(mesh, eye_place.x * side, 0);
        add_disc(mesh, {0, 0, coat}, {0.125f, 0.15f},
                 looks.feature == Feature::glasses ? spectacle_rim : palette::white, 4);
        mesh.panel({-0.01f * side, 0, 2 * coat}, {0.11f, 0.17f}, palette::ink);
    }
    const auto chin = on_face(mesh, 0, -29);
    const bool has_moustache = looks.feature == Feature::moustache;
    const float width = has_moustache ? 0.34f : 0.14f;
    mesh.face({{-width, 0.04f, coat}, {0, -0.07f, coat}, {width, 0.04f, coat}},
              has_moustache ? looks.hair : mouth_red);
}

} // namespace oddjobs::art
