#include "oddjobs/jobs/sundae_drive/art/customer_clothes.hpp"

#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour heart_red = rgb(0xff3c6a);
constexpr Colour satchel_tan = rgb(0xb8642e);
constexpr Colour loaf_gold = rgb(0xf5b85c);

/// It is stretched thin by a full belly.
void add_swim_ring(MeshBuilder& mesh, Colour colour, Seen seen, bool is_stuffed) {
    const float girth = is_stuffed ? 0.45f : 0.6f;
    Turning ring{.profile = {{0.36f, -0.04f}, {girth, -0.02f}, {girth, 0.18f}, {0.36f, 0.22f}},
                 .colours = {colour},
                 .paint = upright_stripes(palette::white)};
    if (seen == Seen::afar) {
        ring.profile = {{0.6f, -0.06f}, {0.42f, 0.16f}};
        ring.sides = 6;
    }
    add_turning(mesh, ring);
}

void add_satchel(MeshBuilder& mesh, Seen seen) {
    mesh.box({.at = {0, 0.2f, -0.4f},
              .size = {0.44f, 0.42f, 0.26f},
              .colour = satchel_tan,
              .finish = Finish::plain,
              .top_scale = {1.1f, 1},
              .top_shift = {0, 0.04f}});
    if (seen == Seen::close) {
        mesh.face({{0.24f, 0.61f, -0.51f}, {0, 0.38f, -0.54f}, {-0.24f, 0.61f, -0.51f}},
                  palette::yellow);
        mesh.face({{-0.07f, 0.3f, 0.4f}, {0, 0.2f, 0.41f}, {0.07f, 0.3f, 0.4f}, {0, 0.56f, 0.34f}},
                  palette::yellow);
    }
}

void add_pearls(MeshBuilder& mesh) {
    for (const float yaw : spread(5, 140)) {
        const auto turned = mesh.place({.yaw = yaw});
        const float rise = yaw * yaw / 30000;
        const auto chest = mesh.place({.at = {0, 0.42f + rise, 0.39f - 0.4f * rise}, .pitch = -22});
        add_disc(mesh, {}, vec2{0.07f}, palette::white, 6);
    }
}

void add_worn(MeshBuilder& mesh, const CustomerLooks& looks, Seen seen, bool is_stuffed) {
    switch (looks.accessory) {
    case Accessory::race_number:
        mesh.panel({0, 0.28f, 0.425f}, {0.32f, 0.28f}, palette::white);
        if (seen == Seen::close) {
            add_stroke(mesh, {-0.08f, 0.35f}, {0.08f, 0.35f}, 0.05f, 0.44f, palette::ink);
            add_stroke(mesh, {0.07f, 0.35f}, {-0.03f, 0.18f}, 0.05f, 0.44f, palette::ink);
        }
        break;
    case Accessory::swim_ring:
        add_swim_ring(mesh, looks.accent, seen, is_stuffed);
        break;
    case Accessory::bow_tie:
        add_ribbon_bow(mesh, {.at = {0, 0.5f, 0.38f}, .pitch = -20, .scale = vec3{0.27f}},
                       looks.accent, seen);
        break;
    case Accessory::satchel:
        add_satchel(mesh, seen);
        break;
    case Accessory::buttons:
        for (const vec3 button : {vec3{0, 0.44f, 0.38f}, vec3{0, 0.26f, 0.4f}}) {
            add_disc(mesh, button, vec2{0.055f}, palette::yellow, seen == Seen::close ? 6 : 3);
        }
        break;
    case Accessory::pearls:
        if (seen == Seen::close) {
            add_pearls(mesh);
        }
        break;
    default:
        break;
    }
}

void add_fishing_rod(MeshBuilder& mesh, Seen seen) {
    constexpr vec3 tip{0.5f, 2.3f, 0.5f};
    constexpr vec3 bob{0.62f, 1.45f, 0.6f};
    add_taper(mesh, {-0.06f, -0.3f, -0.06f}, tip, {0.065f, 0}, material::oak, 3);
    add_flap(mesh, {tip, bob, bob + vec3{0.035f, 0, 0}}, palette::white);
    if (seen == Seen::close) {
        add_bead(mesh, bob, {0.11f, 0.14f, 0.11f}, material::bright_red, 4);
    }
}

void add_heart_balloon(MeshBuilder& mesh, Seen seen) {
    constexpr vec3 knot{0.35f, 1.5f, 0};
    add_flap(mesh, {{}, knot, knot + vec3{0.035f, 0, 0}}, palette::white);
    const auto tied = mesh.place({.at = knot, .roll = -10});
    for (const float side : both_sides) {
        const auto lobe = mesh.place({.roll = -20 * side});
        Turning half{.profile = {{0, 0}, {0.21f, 0.42f}, {0.17f, 0.62f}, {0, 0.7f}},
                     .colours = {heart_red},
                     .sides = 5};
        if (seen == Seen::afar) {
            half.profile = {{0, 0}, {0.27f, 0.52f}, {0, 0.7f}};
            half.sides = 3;
        }
        add_turning(mesh, half);
    }
}

void add_shopping_basket(MeshBuilder& mesh, Seen seen) {
    const auto hung = mesh.place({.at = {0.14f, -0.2f, 0}});
    add_turning(mesh, {.profile = {{0.24f, -0.36f}, {0.36f, 0}, {0, 0.06f}},
                       .colours = {material::wicker, material::cabbage},
                       .sides = seen == Seen::close ? 8 : 4,
                       .paint = [](Colour colour, int band, int side) {
                           return band == 0 && side % 2 == 0 ? material::wood : colour;
                       }});
    if (seen == Seen::close) {
        add_taper(mesh, {0.05f, -0.05f, 0.1f}, {0.3f, 0.62f, 0.3f}, {0.13f, 0}, loaf_gold, 4);
        add_bead(mesh, {0.12f, 0.08f, -0.14f}, vec3{0.14f}, material::bright_red, 4);
        for (const float end : both_sides) {
            add_flap(mesh, {{-0.04f, 0, 0.34f * end}, {0.04f, 0, 0.34f * end}, {-0.12f, 0.26f, 0}},
                     material::oak);
        }
    }
}

/// Gives a blazer its stripes, and a mime his hoops.
Colour patterned(const CustomerLooks& looks, Colour colour, int band, int side) {
    if (colour != looks.shirt) {
        return colour;
    }
    if (looks.accessory == Accessory::blazer && side % 2 == 0) {
        return looks.accent;
    }
    return looks.accessory == Accessory::stripes && band % 2 == 0 ? material::rubber : colour;
}

} // namespace

void add_clothed_torso(MeshBuilder& mesh, const CustomerLooks& looks, bool is_stuffed) {
    const bool is_frock = looks.body == Body::frock;
    const bool shows_navel = is_stuffed && !is_frock;
    Turning torso{.profile = {{0.26f, -0.16f},
                              {0.365f, 0.02f},
                              {0.39f, 0.2f},
                              {0.37f, 0.42f},
                              {0.28f, 0.6f},
                              {0, 0.74f}},
                  .colours = {looks.trousers, shows_navel ? looks.skin : looks.shirt, looks.shirt},
                  .sides = is_stuffed ? head_sides : 10,
                  .finish = Finish::inked,
                  .paint = [&](Colour colour, int band, int side) {
                      return patterned(looks, colour, band, side);
                  }};
    if (is_frock) {
        torso.colours = {lighter(looks.shirt, 0.6f), looks.shirt};
        torso.profile[0] = is_stuffed ? vec2{0.29f, -0.24f} : vec2{0.54f, -0.26f};
        torso.profile[1] = is_stuffed ? vec2{0.355f, -0.03f} : vec2{0.5f, -0.12f};
    }
    add_turning(mesh, torso);
    {
        // The underside shows when they tumble.
        const vec2 hem = torso.profile.front();
        const auto under = mesh.place({.at = {0, hem.y, 0}, .pitch = 90, .roll = 90});
        add_disc(mesh, {}, vec2{hem.x}, torso.colours.front(), torso.sides);
    }
    if (shows_navel) {
        add_disc(mesh, {0, 0.11f, 0.39f}, {0.022f, 0.035f}, darker(looks.skin, 0.5f), 5);
    }
    add_worn(mesh, looks, Seen::close, is_stuffed);
}

void add_far_torso(MeshBuilder& mesh, const CustomerLooks& looks) {
    const vec2 hem = looks.body == Body::frock ? vec2{0.46f, -0.28f} : vec2{0.31f, -0.2f};
    add_turning(mesh, {.profile = {hem, {0.41f, 0.04f}, {0.42f, 0.38f}, {0, 0.84f}},
                       .colours = {looks.shirt},
                       .sides = 7,
                       .finish = Finish::inked,
                       .paint = [&](Colour colour, int band, int side) {
                           return patterned(looks, colour, band, side);
                       }});
    for (const float side : both_sides) {
        add_taper(mesh, {0.28f * side, 0.56f, 0}, {0.46f * side, 0.2f, 0.05f}, {0.1f, 0.09f},
                  looks.skin, 3);
    }
    add_worn(mesh, looks, Seen::afar, false);
}

bool is_carried(Accessory accessory) {
    return accessory == Accessory::rod || accessory == Accessory::heart_balloon ||
           accessory == Accessory::basket || accessory == Accessory::cane;
}

void add_carried(MeshBuilder& mesh, const CustomerLooks& looks, Seen seen) {
    if (looks.accessory == Accessory::rod) {
        add_fishing_rod(mesh, seen);
    } else if (looks.accessory == Accessory::heart_balloon) {
        add_heart_balloon(mesh, seen);
    } else if (looks.accessory == Accessory::basket) {
        add_shopping_basket(mesh, seen);
    } else if (looks.accessory == Accessory::cane) {
        add_taper(mesh, {0.1f, -0.7f, 0.14f}, {0.02f, 0.22f, 0.1f}, vec2{0.05f}, material::oak, 4);
        add_taper(mesh, {0, 0.2f, 0.02f}, {0.06f, 0.16f, 0.4f}, {0.07f, 0}, material::oak, 4);
    }
}

} // namespace oddjobs::art
