#include "oddjobs/art/headgear.hpp"
#include "oddjobs/jobs/wobble_league/scenery/dressing.hpp"
#include "oddjobs/jobs/wobble_league/scenery/scrap.hpp"
#include "oddjobs/jobs/wobble_league/scenery/studio.hpp"

namespace oddjobs::wobble_league {
namespace {

using art::both_sides;
using art::coat;

constexpr float studio_floor = -2.2f;
constexpr float set_z = -8.6f; ///< The back of the stage.
constexpr Colour velvet = rgb(0xc4384f);

void lay_boards(Dressing& dressing) {
    constexpr float board = 0.9f;
    dressing.mark_floor(Zone{{}, half_pitch}.corners(), rgb(0xc99a78));
    for (const float x : art::spread(30, 30 * board)) {
        const Colour tone =
            mix(dressing.plan.floor, rgb(0xe0a478), dressing.random.uniform(0.1f, 0.55f));
        dressing.mark_floor(Zone{{x, 0}, {board / 2 - 0.03f, half_pitch.y}}.corners(), tone, 1);
    }
    dressing.mark_floor(round_corners(vec2{dressing.plan.turntable + 0.15f}), material::gloom, 2);
}

/// Its sectors and its star show which way it turns.
void paint_turntable(Dressing& dressing) {
    MeshBuilder& marks = dressing.marks.at(Pitch::first_mover);
    const std::vector<vec2> rim = round_corners(vec2{dressing.plan.turntable});
    for (std::size_t corner = 0; corner < rim.size(); ++corner) {
        if (corner / 2 % 2 == 0) {
            marks.patch({{}, rim[corner], rim[(corner + 1) % rim.size()]},
                        turntable_height + coat / 3, rgb(0xa9dcd6));
        }
    }
    const std::vector<vec2> star = benday::star_points(5, 0.6f, 1.4f);
    for (std::size_t point = 0; point < star.size(); ++point) {
        marks.patch({{}, star[point], star[(point + 1) % star.size()]},
                    turntable_height + 2 * coat / 3, rgb(0xffdf80));
    }
}

/// A pleated skirt, and footlights along the drop.
void trim_apron(Dressing& dressing) {
    for (const WallFace& face : add_skirts(dressing, velvet, studio_floor)) {
        const auto placed = dressing.deck.place(face.placement);
        for (const float x : art::spread(static_cast<int>(face.length / 0.6f), face.length)) {
            dressing.deck.panel({x, face.height / 2, coat}, {0.16f, face.height},
                                art::darker(velvet, 0.25f));
        }
    }
    for (const Edge& edge : dressing.plan.edges()) {
        for (const float share : art::spread(edge.wall > 0 ? 0 : 3, 1)) {
            const vec2 place = glm::mix(edge.from, edge.to, share + 0.5f);
            art::add_tuft(dressing.deck, raised(place + edge.outward() * 0.2f), 0.24f,
                          material::lamplight);
            dressing.lamps.push_back({raised(place, 0.7f), {0.6f, 0.55f, 0.1f}, 2});
        }
    }
    for (const Zone& trapdoor : dressing.plan.trapdoors) {
        dressing.deck.patch(trapdoor.corners(), studio_floor + 0.1f, palette::ink);
    }
}

/// One shop of a western street, which is only a front.
void add_flat(MeshBuilder& mesh, vec2 size, Colour colour) {
    constexpr float front = 0.15f + 2 * coat;
    mesh.box({.size = {size, 0.3f}, .colour = colour});
    mesh.box({.at = {0, size.y, 0}, .size = {size.x / 2, 0.7f, 0.3f}, .colour = colour});
    mesh.box({.at = {0, 3.3f, 0.5f}, .size = {size.x, 0.16f, 0.9f}, .colour = material::bark});
    art::add_inked_panel(mesh, {0, size.y - 0.35f, front}, {0.7f * size.x, 0.7f}, palette::paper);
    for (const float x : art::spread(4, 0.6f * size.x)) {
        mesh.panel({x, size.y - 0.35f, front + coat}, {0.09f * size.x, 0.36f}, material::bark);
    }
    art::add_inked_panel(mesh, {0, 2.2f, front}, {1.3f, 1.8f}, material::gloom);
    for (const float side : both_sides) {
        mesh.panel({0.32f * side, 2.1f, front + coat}, {0.58f, 0.9f}, material::wood);
        art::add_inked_panel(mesh, {0.33f * size.x * side, 2.4f, front}, {0.9f, 1}, palette::glass);
    }
}

/// The monster of another film waits behind the street.
void add_monster(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr Colour hide = rgb(0x5cc47a);
    mesh.lathe({.profile = {{2.4f, 0}, {2, 4}, {1.2f, 6.4f}}, .colour = hide, .sides = 9});
    mesh.ball({.at = {0, 7, 0.6f}, .radii = {1.5f, 1.2f, 1.9f}, .colour = hide});
    mesh.ball({.at = {0, 6.1f, 1.2f}, .radii = {1.2f, 0.45f, 1.4f}, .colour = art::lighter(hide)});
    for (const float x : art::spread(4, 1.8f)) {
        art::add_horn(mesh, {.at = {x, 6.75f, 2.25f - 0.4f * std::abs(x)}, .pitch = 180},
                      {0.18f, 0.5f}, palette::white);
    }
    for (const float side : both_sides) {
        mesh.ball({.at = {0.7f * side, 7.9f, 1.3f},
                   .radii = vec3{0.45f},
                   .colour = palette::white,
                   .sides = 8});
        art::add_tuft(mesh, {0.7f * side, 7.95f, 1.68f}, 0.17f, palette::ink);
        mesh.rod({.from = {1.3f * side, 5, 0.6f},
                  .to = {1.5f * side, 4.6f, 2.2f},
                  .radius = 0.3f,
                  .colour = hide});
    }
}

void add_film_camera(MeshBuilder& mesh, benday::Random& /*random*/) {
    constexpr vec3 head{0, 2.6f, 0};
    for (const vec2 foot : benday::circle_points({}, 0.9f, 3)) {
        mesh.rod({.from = raised(foot),
                  .to = head,
                  .radius = 0.08f,
                  .colour = material::wood,
                  .sides = 4});
    }
    mesh.box({.at = head, .size = {0.8f, 0.9f, 1.4f}, .colour = material::iron});
    mesh.rod({.from = head + vec3{0, 0.45f, 0.7f},
              .to = head + vec3{0, 0.45f, 1.3f},
              .radius = 0.3f,
              .colour = material::rubber});
    for (const float z : {-0.45f, 0.45f}) {
        mesh.rod({.from = head + vec3{-0.15f, 1.3f, z},
                  .to = head + vec3{0.15f, 1.3f, z},
                  .radius = 0.48f,
                  .colour = palette::yellow,
                  .sides = 9});
    }
}

/// What is left of the orchestra, for those who fall to land on.
void add_drums(MeshBuilder& mesh, benday::Random& random) {
    for (const float x : {-0.7f, 0.7f}) {
        mesh.lathe({.at = {x, 0, x / 3},
                    .profile = {{0.4f, 0}, {0.7f, 0.8f}},
                    .colour = random.pick(palette::walls),
                    .sides = 9});
        mesh.patch(benday::circle_points({x, x / 3}, 0.6f, 9), 0.8f + coat, palette::paper);
    }
    mesh.lathe({.at = {2, 0, 0},
                .profile = {{0.35f, 0}, {0.2f, 0.7f}, {0.7f, 1.4f}},
                .colour = palette::yellow,
                .sides = 8});
    mesh.patch(benday::circle_points({2, 0}, 0.5f, 8), 1.4f + coat, material::bark);
}

void build_street(Dressing& dressing) {
    MeshBuilder& mesh = dressing.structures_at({0, set_z});
    mesh.box({.at = {0, studio_floor, set_z - 0.6f},
              .size = {15, -studio_floor, 1.4f},
              .colour = velvet});
    const std::array<std::pair<vec2, Colour>, 3> flats{
        {{{4.6f, 4.4f}, rgb(0x7fd1c7)}, {{5.4f, 5}, rgb(0xff8f70)}, {{4.6f, 4.4f}, rgb(0xffc857)}}};
    float x = -5;
    for (const auto& [size, colour] : flats) {
        const auto placed = mesh.place({.at = {x, 0, set_z - 0.1f}});
        add_flat(mesh, size, colour);
        x += 5;
    }
    MeshBuilder& cloth = dressing.structures_at({0, -17});
    cloth.box({.at = {0, studio_floor, -17}, .size = {60, 12, 0.3f}, .colour = rgb(0xff9f6e)});
    for (const float mesa : art::spread(6, 56)) {
        cloth.prism({.at = {mesa, studio_floor, -16.6f},
                     .outline = {{-4, 0}, {4, 0}, {2, 4.2f}, {-1.4f, 4.2f}},
                     .depth = 0.2f,
                     .colour = material::brick});
    }
    dressing.put_structure(add_monster, {19, -6}, -50);
    dressing.put_structure(studio::add_rocket, {-18.5f, -6}, 0, 1.7f);
}

} // namespace

void dress_film_lot(Dressing& dressing) {
    dressing.lay_ground(rgb(0xb3abd4), studio_floor);
    dressing.gradient = {.low = studio_floor,
                         .high = 3,
                         .at_low = {0.5f, 0.42f, 0.95f},
                         .at_high = {1.35f, 1.22f, 1}};
    lay_boards(dressing);
    paint_turntable(dressing);
    trim_apron(dressing);
    build_street(dressing);
    for (const float side : both_sides) {
        const auto put = [&](const Dressing::Add& add, vec2 place, float yaw, float scale) {
            dressing.put_prop(add, place * vec2{side, 1}, yaw * side, scale);
        };
        add_stand(dressing, {{11.8f * side, 1, -9}, 8, rgb(0x7a5bc7)});
        // Both gels are warm, since a cold one would turn red paint brown.
        constexpr vec3 pink{1.3f, 0.2f, 1};
        constexpr vec3 amber{1.4f, 1, 0};
        dressing.lamps.push_back({{11.2f * side, 4.2f, -3.2f}, side < 0 ? pink : amber, 7.5f});
        dressing.lamps.push_back({{3.4f * side, 3, -6.4f}, side < 0 ? amber : pink, 4.6f});
        put(add_film_camera, {15, 6.4f}, -120, 1.1f);
        put(studio::add_lamp, {16, 1}, -50, 1.8f);
        put(studio::add_lamp, {15.6f, -3.4f}, -40, 1.8f);
        put(add_drums, {9, 9.4f}, 25, 1);
        put(add_drums, {2.4f, 10.8f}, 5, 1);
        put(studio::add_cactus, {19.6f, 2.4f}, 0, 1.2f);
        put(art::props::crates.add, {18.4f, 6}, 20, 1.2f);
        put(scrap::add_caravan, {24, -2}, -50, 1.2f);
    }
    MeshBuilder bumper;
    {
        const auto sunk = bumper.place({.at = {0, -0.7f, 0}, .scale = {1.3f, 0.85f, 1.3f}});
        studio::add_cactus(bumper, dressing.random);
    }
    dressing.bumper = bumper.build();
}

} // namespace oddjobs::wobble_league
