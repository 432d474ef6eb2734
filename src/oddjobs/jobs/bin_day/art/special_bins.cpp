#include "oddjobs/jobs/bin_day/art/special_bins.hpp"

#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/oddments.hpp"

namespace oddjobs::art {
namespace {

constexpr Colour bottle_green = rgb(0x0fc45f);
constexpr Colour prize_gold = rgb(0xffc61a);
constexpr Colour alarm_red = rgb(0xff2e2e);
constexpr Colour goose_bill = rgb(0xff8a1e);

/// A bulging bin or barrel with nothing on top.
void add_vessel(MeshBuilder& mesh, bool is_old, Colour body, Colour trim) {
    if (is_old) {
        add_barrel(mesh, body, trim, 0.05f);
        return;
    }
    add_bin_body(mesh, body, 0.08f);
    mesh.box({.at = {0, bin_rim - 0.16f, 0}, .size = {1.02f, 0.15f, 1.02f}, .colour = trim});
}

void add_scroll(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.rod(
        {.from = {-0.62f, 0, 0}, .to = {0.62f, 0, 0}, .radius = 0.17f, .colour = palette::white});
    mesh.rod({.from = {-0.07f, 0, 0},
              .to = {0.07f, 0, 0},
              .radius = 0.19f,
              .colour = palette::red,
              .finish = Finish::plain});
    mesh.rod({.from = {-0.74f, 0, 0},
              .to = {0.74f, 0, 0},
              .radius = 0.06f,
              .colour = material::oak,
              .finish = Finish::plain,
              .sides = 4});
}

void add_scroll_stack(MeshBuilder& mesh) {
    constexpr int rows = 3;
    for (int row = 0; row < rows; ++row) {
        const int count = rows - row;
        for (const float z : spread(count, 0.36f * count)) {
            add_scroll(mesh, {.at = {0, bin_rim + 0.15f + 0.29f * row, z}, .yaw = 14.0f * row});
        }
    }
}

void add_newspaper_stack(MeshBuilder& mesh) {
    float height = bin_rim;
    for (const float yaw : {8.0f, -22.0f, 30.0f, -10.0f, 14.0f}) {
        add_front_page(mesh, {.at = {yaw / 300, height, 0}, .yaw = yaw, .scale = vec3{1.15f}});
        height += 0.16f;
    }
}

void add_gift_bow(MeshBuilder& mesh) {
    constexpr float top = bin_rim + 0.18f;
    mesh.box({.at = {0, bin_rim, 0}, .size = {1.08f, top - bin_rim, 1.08f}, .colour = prize_gold});
    add_stripe(mesh, {-0.54f, 0}, {0.54f, 0}, 0.2f, top + coat, alarm_red);
    add_stripe(mesh, {0, -0.54f}, {0, 0.54f}, 0.2f, top + coat, alarm_red);
    mesh.ball({.at = {0, top + 0.12f, 0}, .radii = vec3{0.16f}, .colour = alarm_red, .sides = 6});
    for (const float side : both_sides) {
        const auto loop = mesh.place({.at = {0, top + 0.08f, 0}, .yaw = 30, .roll = 55 * side});
        mesh.lathe({.profile = {{0.06f, 0}, {0.25f, 0.48f}, {0.14f, 0.66f}},
                    .colour = alarm_red,
                    .sides = 6});
    }
}

void add_treasure(MeshBuilder& mesh) {
    const auto top = mesh.place({.at = {0, bin_rim, 0}});
    for (const vec2 place : benday::circle_points({}, 0.34f, 6)) {
        const auto leaning = mesh.place(
            {.at = {place.x, 0.08f, place.y}, .yaw = benday::yaw_toward(place), .pitch = 28});
        mesh.lathe(
            {.profile = {{0.22f, 0}, {0.22f, 0.08f}}, .colour = palette::yellow, .sides = 8});
    }
    mesh.lathe({.profile = {{0.1f, 0.05f}, {0.34f, 0.45f}, {0, 0.95f}},
                .colour = rgb(0xff4fa0),
                .sides = 6,
                .smooth = false});
}

void add_alarm_clock(MeshBuilder& mesh) {
    constexpr float dial = 0.17f + coat;
    const auto leaning = mesh.place({.at = {0, bin_rim + 0.5f, 0}});
    mesh.prism(
        {.outline = benday::circle_points({}, 0.5f, 12), .depth = 0.34f, .colour = alarm_red});
    for (const float side : both_sides) {
        const auto turned = mesh.place({.yaw = 90 - 90 * side});
        add_disc(mesh, {0, 0, dial}, vec2{0.4f}, palette::white, 12);
        add_stroke(mesh, {}, {0, 0.34f}, 0.08f, dial + coat, palette::ink);
        add_stroke(mesh, {}, {-0.16f, 0.2f}, 0.09f, dial + coat, palette::ink);
        const auto shoulder = mesh.place({.roll = 38});
        mesh.lathe({.profile = {{0.26f, 0.5f}, {0.2f, 0.66f}, {0, 0.76f}},
                    .colour = palette::yellow,
                    .sides = 8});
    }
}

void add_bomb(MeshBuilder& mesh) {
    constexpr vec3 spark{0.3f, 1.08f, 0};
    const auto top = mesh.place({.at = {0, bin_rim, 0}});
    mesh.ball({.at = {0, 0.22f, 0}, .radii = vec3{0.45f}, .colour = material::rubber});
    mesh.lathe(
        {.profile = {{0.14f, 0.62f}, {0.14f, 0.76f}}, .colour = material::steel, .sides = 6});
    mesh.rod({.from = {0, 0.72f, 0},
              .to = spark,
              .radius = 0.05f,
              .colour = material::sand,
              .sides = 4});
    const auto lit = mesh.glow_at_night(palette::yellow);
    for (const float yaw : {0.0f, 180.0f}) {
        const auto turned = mesh.place({.at = spark, .yaw = yaw, .pitch = -30});
        add_star_badge(mesh, {0, 0, 0.06f}, 0.32f, palette::orange);
        add_star_badge(mesh, {0, 0, 0.06f + coat}, 0.18f, palette::yellow);
    }
}

void add_periscope_goose(MeshBuilder& mesh) {
    mesh.lathe({.profile = {{0.17f, 0}, {0.12f, 0.3f}, {0.12f, 0.85f}},
                .colour = palette::white,
                .sides = 6});
    const auto head = mesh.place({.at = {0, 0.92f, 0.05f}});
    mesh.ball({.radii = {0.25f, 0.24f, 0.29f}, .colour = palette::white, .sides = 8});
    for (const float side : both_sides) {
        add_eyeball(mesh, {.at = {0.15f * side, 0.14f, 0.14f},
                           .yaw = 25 * side,
                           .pitch = -20,
                           .scale = vec3{0.11f}});
    }
    const auto forward = mesh.place({.at = {0, -0.03f, 0.2f}, .pitch = 90});
    mesh.box({.size = {0.3f, 0.42f, 0.18f}, .colour = goose_bill, .top_scale = {0.55f, 0.35f}});
}

} // namespace

MeshRef make_glass_bin(bool is_old) {
    constexpr std::array glasses{rgb(0x7cf0a8), rgb(0x0a9d58), rgb(0x8fe8f0)};
    MeshBuilder mesh;
    const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
    add_vessel(mesh, is_old, bottle_green, darker(bottle_green, 0.4f));
    add_wine_bottle(mesh, {.at = {0, bin_rim, 0}, .scale = vec3{1.05f}}, bottle_green);
    std::size_t count = 0;
    for (const vec2 place : benday::circle_points({}, 0.22f, 6)) {
        add_wine_bottle(mesh,
                        {.at = {place.x, bin_rim - 0.15f, place.y},
                         .yaw = benday::yaw_toward(place),
                         .pitch = 30},
                        glasses.at(count++ % glasses.size()));
    }
    return mesh.build();
}

MeshRef make_paper_bin(bool is_old) {
    MeshBuilder mesh;
    const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
    add_vessel(mesh, is_old, palette::white, material::iron);
    if (is_old) {
        add_scroll_stack(mesh);
    } else {
        add_newspaper_stack(mesh);
    }
    return mesh.build();
}

MeshRef make_prize_bin(bool is_old) {
    MeshBuilder mesh;
    const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
    add_vessel(mesh, is_old, prize_gold, rgb(0xff9500));
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        add_star_badge(mesh, {0, 0.58f, is_old ? 0.6f : 0.5f}, 0.3f, palette::white);
    }
    if (is_old) {
        add_treasure(mesh);
    } else {
        add_gift_bow(mesh);
    }
    return mesh.build();
}

MeshRef make_ticking_bin(bool is_old) {
    MeshBuilder mesh;
    const auto swollen = mesh.place({.scale = vec3{full_bin_scale}});
    add_vessel(mesh, is_old, alarm_red, material::rubber);
    if (is_old) {
        add_bomb(mesh);
    } else {
        add_alarm_clock(mesh);
    }
    return mesh.build();
}

MeshRef make_stowaway(bool is_old) {
    constexpr std::array<vec3, 7> curl{{{0, 0.05f, 0},
                                        {0.02f, 0.24f, 0},
                                        {0.07f, 0.44f, 0},
                                        {0.16f, 0.64f, 0},
                                        {0.3f, 0.82f, 0},
                                        {0.48f, 0.94f, 0},
                                        {0.66f, 0.98f, 0}}};
    MeshBuilder mesh;
    if (is_old) {
        add_periscope_goose(mesh);
    } else {
        add_ringed_tail(mesh, curl, 0.25f);
    }
    return mesh.build();
}

} // namespace oddjobs::art
