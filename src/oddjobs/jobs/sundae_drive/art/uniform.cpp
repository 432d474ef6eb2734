#include "oddjobs/jobs/sundae_drive/art/uniform.hpp"

#include "oddjobs/art/accessories.hpp"
#include "oddjobs/art/wardrobe.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_faces.hpp"
#include "oddjobs/jobs/sundae_drive/art/customer_hats.hpp"

namespace oddjobs::art {
namespace {

/// By seat, so that the sellers differ from behind in more than colour.
constexpr std::array seller_hairstyles{Hairstyle::crop, Hairstyle::ponytail, Hairstyle::crop,
                                       Hairstyle::bob};

/// A boater whose brim is narrow enough for two to stand side by side.
void add_seller_hat(MeshBuilder& mesh, Colour colour) {
    const auto jaunty = mesh.place({.at = {0, 0.28f, -0.03f}, .pitch = -4, .roll = -5});
    add_turning(mesh, {.profile = {{0, -0.02f}, {0.64f, -0.02f}, {0.64f, 0.03f}, {0, 0.05f}},
                       .colours = {colour},
                       .sides = 14});
    add_turning(mesh, {.profile = {{0.44f, 0}, {0.44f, 0.16f}, {0.43f, 0.3f}, {0, 0.31f}},
                       .colours = {palette::white, colour},
                       .sides = head_sides,
                       .finish = Finish::inked});
}

MeshRef make_seller_head(const Outfit& outfit, Hairstyle style, bool is_dazed) {
    const CustomerLooks looks{.hair = outfit.hair, .skin = outfit.skin};
    MeshBuilder mesh;
    add_customer_head(mesh, looks);
    add_hairstyle(mesh, style, outfit.hair, true);
    if (outfit.own.hat == 0) {
        add_seller_hat(mesh, outfit.hat);
    }
    add_accessories(mesh, outfit.own,
                    {.eye = {0.19f, 0, 0.47f}, .eye_radius = 0.12f, .nose = {0, -0.1f, 0.54f}});
    if (is_dazed) {
        add_dazed_expression(mesh, looks);
    } else {
        add_expression(mesh, looks, Mood::calm);
    }
    return mesh.build();
}

MeshRef make_seller_torso(const Outfit& outfit) {
    constexpr int sides = 14;
    const auto striped_over_apron = [&](Colour colour, int band, int side) {
        const int from_front = std::min(side, sides - 1 - side);
        if (band == 0 && from_front < 3) {
            return outfit.trousers;
        }
        return from_front % 2 == 1 ? outfit.hat : colour;
    };
    MeshBuilder mesh;
    {
        const auto flattened = mesh.place({.scale = {1, 1, 0.86f}});
        add_turning(mesh, {.profile = {{0.43f, -0.16f}, {0.42f, 0.22f}, {0.37f, 0.56f}, {0, 0.82f}},
                           .colours = {outfit.jacket},
                           .sides = sides,
                           .finish = Finish::inked,
                           .paint = striped_over_apron});
    }
    add_ribbon_bow(mesh, {.at = {0, 0.52f, 0.36f}, .pitch = -15, .scale = vec3{0.24f}},
                   darker(outfit.hat, 0.3f), Seen::close);
    add_ribbon_bow(mesh, {.at = {0, 0.2f, -0.38f}, .scale = vec3{0.22f}}, outfit.trousers,
                   Seen::afar);
    return mesh.build();
}

} // namespace

Outfit parlour_outfit(int seat, const benday::Costume& costume) {
    constexpr float fits_the_truck = 0.84f;
    Outfit outfit = dressed(seat, costume);
    outfit.size = fits_the_truck;
    outfit.hi_vis = false;
    if (costume.skin == 0) {
        outfit.jacket = palette::white;
        outfit.yoke = outfit.hat;
        outfit.trousers = cloth_of(costume);
    }
    return outfit;
}

Figure make_parlour_figure(int seat, const benday::Costume& costume) {
    constexpr float truck_light = 0.55f;
    const Outfit outfit = parlour_outfit(seat, costume);
    Figure figure = make_figure(outfit);
    if (costume.skin == 0) {
        figure.head = make_seller_head(outfit, seller_hairstyles.at(seat), false);
        figure.dazed_head = make_seller_head(outfit, seller_hairstyles.at(seat), true);
        figure.torso = make_seller_torso(outfit);
    }
    for (MeshRef* part : {&figure.head, &figure.dazed_head, &figure.torso, &figure.sleeve,
                          &figure.hand, &figure.leg}) {
        *part = lit_at_night(*part, truck_light);
    }
    return figure;
}

} // namespace oddjobs::art
