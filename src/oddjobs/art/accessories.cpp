#include "oddjobs/art/accessories.hpp"

#include "oddjobs/art/headgear.hpp"
#include "oddjobs/art/wardrobe.hpp"

namespace oddjobs::art {
namespace {

void add_spectacles(MeshBuilder& mesh, const FaceMarks& marks, Colour frames, bool are_dark) {
    constexpr int sides = 8;
    const float radius = marks.eye_radius + 0.045f;
    const vec3 centre = marks.eye + vec3{0, 0, 0.03f};
    const auto add_wire = [&](vec3 from, vec3 to) {
        mesh.rod({.from = from, .to = to, .radius = 0.028f, .colour = frames, .sides = 4});
    };
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const std::vector<vec2> rim = benday::circle_points({}, radius, sides);
        for (int corner = 0; corner < sides; ++corner) {
            add_wire(centre + vec3{rim[corner], 0}, centre + vec3{rim[(corner + 1) % sides], 0});
        }
        add_wire(centre + vec3{radius, 0, 0}, centre + vec3{radius + 0.08f, 0, -0.4f});
        if (are_dark) {
            mesh.ball({.at = centre,
                       .radii = {radius, radius, 0.05f},
                       .colour = palette::ink,
                       .sides = sides});
        }
    }
}

void add_moustache(MeshBuilder& mesh, vec3 nose) {
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        const auto curled = mesh.place({.at = nose + vec3{0.15f, -0.11f, -0.07f}, .roll = 14});
        mesh.ball({.radii = {0.19f, 0.075f, 0.08f}, .colour = material::rubber, .sides = 6});
    }
}

} // namespace

std::string_view hat_of(const benday::Costume& costume) {
    return hat_names.at(costume.hat % hat_names.size());
}

std::string_view face_of(const benday::Costume& costume) {
    return face_names.at(costume.face % face_names.size());
}

Colour cloth_of(const benday::Costume& costume) {
    return cloths.at(costume.colour % cloths.size());
}

void add_face_gear(MeshBuilder& mesh, std::string_view name, const FaceMarks& marks,
                   Colour colour) {
    if (name == "specs" || name == "shades") {
        add_spectacles(mesh, marks, colour, name == "shades");
    } else if (name == "moustache") {
        add_moustache(mesh, marks.nose);
    } else if (name == "red-nose") {
        add_tuft(mesh, marks.nose, 0.14f, palette::red);
    }
}

void add_accessories(MeshBuilder& mesh, const benday::Costume& costume, const FaceMarks& marks) {
    add_face_gear(mesh, face_of(costume), marks, cloth_of(costume));
    const auto perched = mesh.place({.at = {0, 0.4f, -0.03f}, .pitch = -8, .scale = vec3{1.25f}});
    add_hat(mesh, hat_of(costume), cloth_of(costume));
}

} // namespace oddjobs::art
