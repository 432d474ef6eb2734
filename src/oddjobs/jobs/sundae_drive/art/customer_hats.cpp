#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

#include "oddjobs/art/headgear.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour oilskin_yellow = rgb(0xffcf24);
constexpr Colour party_pink = rgb(0xff4f9a);
constexpr Colour boater_straw = rgb(0xffe296);
constexpr Colour serge_navy = rgb(0x2c3478);
constexpr Colour tweed_green = rgb(0x6f9a52);
constexpr Colour herring_blue = rgb(0x6cc4f0);
constexpr Colour grape_purple = rgb(0x7c3cc8);

/// A hat that sits on the crown, with its band at y = 0. Its points are (radius, height).
struct HatBlock {
    vec2 brim{}; ///< The edge. With no radius, there is no brim.
    float band = 0.47f;
    vec2 shoulder{0.42f, 0.28f};
    float top = 0.36f;
    Colour colour;
    Colour ribbon;        ///< It may be clear.
    float brim_shift = 0; ///< How far the brim is slid to the back.
};

MeshBuilder::Scope on_crown(MeshBuilder& mesh, float roll = 0) {
    return mesh.place({.at = {0, 0.27f, -0.05f}, .pitch = -13, .roll = roll});
}

void add_hat_block(MeshBuilder& mesh, const HatBlock& hat, Seen seen) {
    const bool is_close = seen == Seen::close;
    if (hat.brim.x > 0) {
        const auto slid = [&](vec3 point, int ring, int /*side*/) {
            return point - vec3{0, 0, ring == 1 ? hat.brim_shift : 0};
        };
        add_turning(mesh, {.profile = {{0, -hat.brim.y - 0.02f},
                                       hat.brim,
                                       {0, (is_close ? 0.06f : 0.16f) - hat.brim.y}},
                           .colours = {darker(hat.colour, 0.12f), hat.colour},
                           .sides = is_close ? head_sides : 6,
                           .shape = slid});
    }
    Turning crown{.profile = {{hat.band, -0.04f}, hat.shoulder, {0, hat.top}},
                  .colours = {hat.colour},
                  .sides = is_close ? 10 : 5,
                  .finish = Finish::inked};
    if (is_close && hat.ribbon.alpha > 0) {
        constexpr float ribbon_top = 0.14f;
        const float radius = glm::mix(hat.band, hat.shoulder.x, 0.3f);
        crown.profile.insert(crown.profile.begin() + 1, {radius, ribbon_top});
        crown.colours = {hat.ribbon, hat.colour};
    }
    add_turning(mesh, crown);
}

void add_cap_peak(MeshBuilder& mesh, Colour colour) {
    add_flap(mesh,
             {{-0.38f, 0.02f, 0.24f},
              {-0.24f, -0.05f, 0.7f},
              {0.24f, -0.05f, 0.7f},
              {0.38f, 0.02f, 0.24f}},
             colour);
}

void add_party_cone(MeshBuilder& mesh, Seen seen) {
    const auto jaunty = mesh.place({.at = {0.1f, 0.44f, 0}, .roll = -14});
    add_turning(mesh, {.profile = {{0.32f, 0}, {0.21f, 0.26f}, {0.11f, 0.5f}, {0, 0.78f}},
                       .colours = {palette::yellow, party_pink, palette::yellow},
                       .sides = seen == Seen::close ? 7 : 4});
    if (seen == Seen::close) {
        add_bead(mesh, {0, 0.78f, 0}, vec3{0.11f}, palette::white, 4);
    }
}

void add_sweatband(MeshBuilder& mesh, Colour colour, Seen seen) {
    const auto swept = mesh.place({.pitch = -16});
    add_turning(mesh, {.profile = {{0.57f, 0.09f}, {0.51f, 0.28f}},
                       .colours = {palette::white},
                       .sides = seen == Seen::close ? head_sides : 8});
    for (const float side : both_sides) {
        add_flap(mesh,
                 {{0, 0.2f, -0.52f}, {0.2f * side, -0.05f, -0.95f}, {0.3f * side, 0.17f, -0.95f}},
                 colour);
    }
}

void add_hair_flower(MeshBuilder& mesh, Colour colour, Seen seen) {
    const auto pinned = mesh.place({.at = {0.36f, 0.44f, 0.28f}, .yaw = 35, .pitch = -35});
    const auto petals = [](vec3 point, int /*ring*/, int side) {
        return point * (side % 3 == 0 ? 0.55f : 1.0f);
    };
    add_disc(mesh, {0, 0, 0.05f}, vec2{0.11f}, palette::yellow, seen == Seen::close ? 7 : 4);
    const auto facing = mesh.place({.pitch = 90});
    if (seen == Seen::close) {
        add_turning(mesh, {.profile = {{0, -0.1f}, {0.33f, 0.02f}, {0, 0.03f}},
                           .colours = {colour},
                           .sides = 15,
                           .shape = petals});
    } else {
        add_turning(
            mesh,
            {.profile = {{0, -0.1f}, {0.35f, 0.02f}, {0, 0.03f}}, .colours = {colour}, .sides = 5});
    }
}

void add_wild_hair(MeshBuilder& mesh, Colour colour, Seen seen) {
    const auto tufted = [](vec3 point, int ring, int side) {
        const bool is_tuft = ring > 0 && ring < 3 && (side + ring) % 2 == 0;
        return is_tuft ? point * vec3{1.65f, 1.3f, 1.65f} : point;
    };
    const auto swept = mesh.place({.at = {0, 0, -0.04f}, .pitch = -52});
    Turning hair{.profile = {{0.47f, -0.04f}, {0.56f, 0.2f}, {0.42f, 0.55f}, {0, 0.75f}},
                 .colours = {colour},
                 .sides = 16,
                 .shape = tufted};
    if (seen == Seen::afar) {
        hair.profile = {{0, -0.1f}, {0.56f, 0.25f}, {0, 0.85f}};
        hair.sides = 12;
    }
    add_turning(mesh, hair);
}

void add_hat_fish(MeshBuilder& mesh, Seen seen) {
    const auto flopped = mesh.place({.at = {0, 0.52f, 0}, .roll = 10});
    add_bead(mesh, {}, {0.5f, 0.2f, 0.13f}, herring_blue, seen == Seen::close ? 6 : 4);
    add_flap(mesh, {{0.36f, 0, 0}, {0.78f, -0.16f, 0}, {0.7f, 0.3f, 0}}, palette::blue);
    if (seen == Seen::close) {
        add_disc(mesh, {-0.26f, 0.04f, 0.11f}, vec2{0.07f}, palette::white, 6);
        add_disc(mesh, {-0.26f, 0.04f, 0.12f}, vec2{0.04f}, palette::ink, 4);
    }
}

void add_hat_fruit(MeshBuilder& mesh, Seen seen) {
    const int sides = seen == Seen::close ? 6 : 3;
    add_bead(mesh, {-0.3f, 0.3f, 0.36f}, vec3{0.23f}, palette::orange, sides);
    add_bead(mesh, {0.16f, 0.28f, 0.44f}, vec3{0.2f}, material::bright_red, sides);
    if (seen == Seen::close) {
        add_bead(mesh, {0.5f, 0.2f, 0.2f}, {0.22f, 0.17f, 0.2f}, grape_purple, 5);
        add_bead(mesh, {0, 0.58f, 0}, {0.26f, 0.36f, 0.26f}, palette::yellow, sides);
        for (const float lean : {-0.3f, 0.0f, 0.3f}) {
            add_taper(mesh, {0, 0.82f, 0}, {lean, 1.25f, 0}, {0.13f, 0}, palette::green, 3);
        }
    }
}

void add_hat_badge(MeshBuilder& mesh, vec3 at, float radius, Colour colour) {
    add_disc(mesh, at, {radius, 1.2f * radius}, colour, 4);
}

/// Those with a brim all round.
void add_brimmed_hat(MeshBuilder& mesh, Hat hat, Colour accent, Seen seen) {
    const auto seated = on_crown(mesh, hat == Hat::fruit_hat ? 8 : 0);
    switch (hat) {
    case Hat::sun_hat:
        add_hat_block(mesh, {.brim = {0.92f, -0.06f}, .colour = palette::paper, .ribbon = accent},
                      seen);
        break;
    case Hat::souwester:
        add_hat_block(mesh,
                      {.brim = {0.76f, -0.12f},
                       .shoulder = {0.36f, 0.32f},
                       .top = 0.44f,
                       .colour = oilskin_yellow,
                       .brim_shift = 0.2f},
                      seen);
        break;
    case Hat::boater:
        add_hat_block(mesh,
                      {.brim = {0.74f, 0},
                       .shoulder = {0.46f, 0.27f},
                       .top = 0.28f,
                       .colour = boater_straw,
                       .ribbon = accent},
                      seen);
        break;
    case Hat::fish_hat:
        add_hat_block(mesh, {.brim = {0.66f, -0.08f}, .colour = tweed_green}, seen);
        add_hat_fish(mesh, seen);
        break;
    default:
        add_hat_block(mesh, {.brim = {1.05f, 0}, .colour = accent}, seen);
        add_hat_fruit(mesh, seen);
        break;
    }
}

/// Those with a peak, or with no brim at all.
void add_brimless_hat(MeshBuilder& mesh, Hat hat, Colour accent, Seen seen) {
    const auto seated = on_crown(mesh, hat == Hat::beret ? -14 : 0);
    switch (hat) {
    case Hat::school_cap:
        add_hat_block(mesh, {.band = 0.51f, .shoulder = {0.38f, 0.25f}, .colour = accent}, seen);
        add_cap_peak(mesh, darker(accent));
        add_hat_badge(mesh, {0, 0.13f, 0.48f}, 0.09f, palette::yellow);
        break;
    case Hat::captains_cap:
        add_hat_block(mesh,
                      {.shoulder = {0.62f, 0.28f}, .colour = palette::white, .ribbon = serge_navy},
                      seen);
        add_cap_peak(mesh, material::rubber);
        add_hat_badge(mesh, {0, 0.15f, 0.6f}, 0.11f, palette::yellow);
        break;
    case Hat::police_helmet:
        add_hat_block(
            mesh,
            {.brim = {0.6f, -0.06f}, .shoulder = {0.36f, 0.58f}, .top = 0.8f, .colour = serge_navy},
            seen);
        add_hat_badge(mesh, {0, 0.3f, 0.45f}, 0.17f, palette::yellow);
        add_taper(mesh, {0, 0.72f, 0}, {0, 0.98f, 0}, {0.11f, 0}, material::steel, 3);
        break;
    case Hat::beret:
        add_hat_block(mesh, {.band = 0.44f, .shoulder = {0.64f, 0.14f}, .colour = accent}, seen);
        add_taper(mesh, {0, 0.3f, 0}, {0.05f, 0.55f, 0}, {0.06f, 0}, accent, 3);
        break;
    default:
        add_hat_block(mesh, {.band = 0.53f, .shoulder = {0.4f, 0.24f}, .colour = accent}, seen);
        add_ribbon_bow(mesh, {.at = {0, 0.3f, 0.32f}, .pitch = -25, .scale = vec3{0.36f}},
                       palette::white, Seen::afar);
        break;
    }
}

} // namespace

Hat hat_of(const CustomerLooks& looks) {
    return looks.has_party_hat ? Hat::party_hat : looks.hat;
}

bool covers_the_crown(Hat hat) {
    return hat != Hat::none && hat != Hat::party_hat && hat != Hat::headband &&
           hat != Hat::flower && hat != Hat::huge_bow;
}

void add_hair_and_hat(MeshBuilder& mesh, const CustomerLooks& looks, Seen seen) {
    const Hat hat = hat_of(looks);
    const bool is_tall = looks.hairstyle == Hairstyle::bun || looks.hairstyle == Hairstyle::curls ||
                         looks.hairstyle == Hairstyle::spikes ||
                         looks.hairstyle == Hairstyle::quiff;
    const Hairstyle style = is_tall && hat != Hat::none ? Hairstyle::crop : looks.hairstyle;
    if (seen == Seen::close) {
        add_hairstyle(mesh, style, looks.hair, covers_the_crown(hat));
    } else if (hat == Hat::none) {
        add_far_hairstyle(mesh, style, looks.hair);
    }
    switch (hat) {
    case Hat::none:
        break;
    case Hat::party_hat:
        add_party_cone(mesh, seen);
        break;
    case Hat::headband:
        add_sweatband(mesh, looks.accent, seen);
        break;
    case Hat::flower:
        add_hair_flower(mesh, looks.accent, seen);
        break;
    case Hat::wild_hair:
        add_wild_hair(mesh, looks.hair, seen);
        break;
    case Hat::huge_bow:
        add_ribbon_bow(mesh, {.at = {0, 0.66f, 0}, .roll = 10, .scale = vec3{0.85f}}, looks.accent,
                       seen);
        break;
    case Hat::sun_hat:
    case Hat::souwester:
    case Hat::boater:
    case Hat::fish_hat:
    case Hat::fruit_hat:
        add_brimmed_hat(mesh, hat, looks.accent, seen);
        break;
    case Hat::school_cap:
    case Hat::headscarf:
    case Hat::captains_cap:
    case Hat::police_helmet:
    case Hat::beret:
        add_brimless_hat(mesh, hat, looks.accent, seen);
        break;
    }
}

void add_ribbon_bow(MeshBuilder& mesh, const Placement& placement, Colour colour, Seen seen) {
    const auto placed = mesh.place(placement);
    for (const float side : both_sides) {
        if (seen == Seen::afar) {
            add_flap(mesh, {{-0.15f * side, 0, 0}, {side, -0.5f, 0}, {side, 0.55f, 0}}, colour);
            continue;
        }
        const auto loop = mesh.place({.roll = -84 * side, .scale = {1, 1, 0.45f}});
        add_turning(
            mesh,
            {.profile = {{0.1f, 0}, {0.56f, 0.8f}, {0, 1.05f}}, .colours = {colour}, .sides = 6});
    }
    if (seen == Seen::close) {
        add_bead(mesh, {}, vec3{0.26f}, darker(colour, 0.15f), 4);
    }
}

} // namespace oddjobs::art
