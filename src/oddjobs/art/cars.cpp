#include "oddjobs/art/cars.hpp"

#include "oddjobs/art/vehicle_parts.hpp"

namespace oddjobs::art {
namespace {

constexpr std::array paints{palette::red,  rgb(0x4a94e8), rgb(0xf7a8c4), rgb(0x5cc9bd),
                            rgb(0xffa04a), rgb(0x9a7be0), rgb(0xb9e0f5)};

constexpr float car_width = 1.76f;
constexpr float car_waist = 1.05f;

void add_chassis(MeshBuilder& mesh, Colour paint) {
    add_profile(mesh, {.width = car_width,
                       .outline = {{-2, 0.32f},
                                   {2, 0.32f},
                                   {2, 0.86f},
                                   {1.55f, car_waist},
                                   {-1.8f, car_waist},
                                   {-2, 0.88f}},
                       .colour = paint});
    add_radiator(mesh, {0, 0.68f, 2}, car_width);
    add_tail_lamps(mesh, {0, 0.72f, -2}, car_width);
    for (const float end : both_sides) {
        mesh.box(
            {.at = {0, 0.28f, 2 * end}, .size = {1.86f, 0.2f, 0.24f}, .colour = palette::paper});
        for (const float side : both_sides) {
            const auto mirrored = on_side(mesh, side);
            add_wheel(mesh, {0.8f, 0.42f, 1.22f * end}, 0.43f, 0.32f, 8);
        }
    }
}

void add_saloon(MeshBuilder& mesh, Colour paint) {
    add_chassis(mesh, paint);
    add_cabin(mesh, {.at = {0, car_waist, -0.2f},
                     .size = {1.68f, 0.72f, 2.5f},
                     .front_rake = 0.5f,
                     .back_rake = 0.4f,
                     .side_windows = 2,
                     .colour = paint});
}

void add_taxi(MeshBuilder& mesh, Colour roof_sign) {
    add_saloon(mesh, rgb(0xffc233));
    mesh.box({.at = {0, car_waist + 0.8f, -0.25f},
              .size = {0.8f, 0.24f, 0.34f},
              .colour = roof_sign,
              .top_scale = {0.85f, 0.6f}});
}

void add_estate(MeshBuilder& mesh, Colour paint) {
    add_chassis(mesh, paint);
    add_cabin(mesh, {.at = {0, car_waist, -0.4f},
                     .size = {1.68f, 0.74f, 2.8f},
                     .front_rake = 0.5f,
                     .back_rake = 0.15f,
                     .side_windows = 3,
                     .colour = palette::paper});
    mesh.box({.at = {0, car_waist + 0.82f, -0.6f},
              .size = {0.9f, 0.3f, 1.2f},
              .colour = material::wood});
}

void add_cab(MeshBuilder& mesh, Colour paint) {
    add_chassis(mesh, paint);
    add_cabin(mesh, {.at = {0, car_waist, 0.5f},
                     .size = {1.68f, 0.8f, 1.5f},
                     .front_rake = 0.45f,
                     .colour = paint});
}

void add_van(MeshBuilder& mesh, Colour paint) {
    add_cab(mesh, paint);
    mesh.box({.at = {0, car_waist - 0.1f, -1}, .size = {1.84f, 1.2f, 2}, .colour = palette::paper});
    for (const float side : both_sides) {
        const auto flank = mesh.place({.at = {0, 1.55f, -1}, .yaw = 90 * side});
        add_disc(mesh, {0, 0, 0.92f + coat}, {0.65f, 0.4f}, paint, 10);
    }
}

void add_pickup(MeshBuilder& mesh, Colour paint) {
    add_cab(mesh, paint);
    mesh.patch(benday::rectangle_points({-0.72f, -1.72f}, {0.72f, -0.35f}), car_waist + coat,
               darker(paint, 0.55f));
    const auto askew = mesh.place({.at = {0.15f, car_waist, -1.05f}, .yaw = 14});
    mesh.box({.size = {0.8f, 0.5f, 0.8f}, .colour = material::cardboard});
}

void add_any_car(MeshBuilder& mesh, Random& random) {
    constexpr std::array bodies{add_saloon, add_saloon, add_saloon, add_estate,
                                add_estate, add_van,    add_pickup, add_taxi};
    const auto add_body = random.pick(bodies);
    add_body(mesh, random.pick(paints));
}

} // namespace

const Replaceable<Random&> add_car{"car", add_any_car};

} // namespace oddjobs::art
