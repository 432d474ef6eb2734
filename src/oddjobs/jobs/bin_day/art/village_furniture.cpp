#include "oddjobs/jobs/bin_day/art/timber_frame.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

using benday::circle_points;
using benday::raised;

void add_post(MeshBuilder& mesh, vec3 foot, float height) {
    mesh.box({.at = foot, .size = {0.18f, height, 0.18f}, .colour = material::bark});
}

void add_torch(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float height = 2.9f;
    mesh.lathe({.profile = {{0.3f, 0}, {0.2f, 0.35f}},
                .colour = material::masonry,
                .sides = 5,
                .smooth = false});
    add_post(mesh, {}, height);
    mesh.lathe({.profile = {{0.12f, height - 0.2f}, {0.33f, height + 0.2f}},
                .colour = material::rubber,
                .sides = 6,
                .smooth = false});
    const auto in_basket = mesh.place({.at = {0, height + 0.2f, 0}, .roll = -8});
    const auto burning = mesh.glow_at_night(palette::orange);
    mesh.lathe({.profile = {{0.22f, 0}, {0.33f, 0.22f}, {0.14f, 0.55f}, {0, 0.85f}},
                .colour = palette::orange,
                .sides = 5});
    const auto hottest = mesh.glow_at_night(material::lamplight);
    mesh.ball({.at = {0, 0.27f, 0.17f},
               .radii = {0.19f, 0.27f, 0.2f},
               .colour = material::lamplight,
               .finish = Finish::plain,
               .sides = 5});
}

/// Its water shows from above, since buckets are filled there.
void add_well(MeshBuilder& mesh, Random& /*random*/) {
    constexpr float rim = 0.75f;
    constexpr float winch = 1.75f;
    mesh.lathe({.profile = {{0.76f, 0}, {0.72f, rim}},
                .colour = material::masonry,
                .sides = 8,
                .smooth = false});
    mesh.patch(circle_points({}, 0.56f, 8), rim + coat, palette::ink);
    mesh.patch(circle_points({}, 0.5f, 8), rim + 2 * coat, palette::water);
    for (const float side : both_sides) {
        add_post(mesh, {0.66f * side, 0, 0}, winch + 0.1f);
    }
    mesh.prism({.at = {0, winch, 0},
                .outline = {{-0.95f, 0}, {0.95f, 0}, {0, 0.5f}},
                .depth = 0.55f,
                .colour = palette::red});
    mesh.lathe({.profile = {{0.14f, 1.15f}, {0.2f, 1.45f}}, .colour = material::wood, .sides = 5});
}

void add_wayside_cross(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.size = {0.7f, 0.35f, 0.7f}, .colour = material::felt, .top_scale = vec2{0.8f}});
    mesh.box({.size = {0.3f, 1.9f, 0.24f}, .colour = material::masonry});
    mesh.box({.at = {0, 1.25f, 0}, .size = {0.95f, 0.28f, 0.22f}, .colour = material::masonry});
}

void add_log_bench(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.at = {0, 0.4f, 0}, .size = {1.7f, 0.18f, 0.55f}, .colour = material::wood});
    for (const float side : both_sides) {
        mesh.rod({.from = {0.55f * side, 0, 0},
                  .to = {0.55f * side, 0.4f, 0},
                  .radius = 0.24f,
                  .colour = material::bark,
                  .sides = 5});
    }
}

void add_fingerpost(MeshBuilder& mesh, Random& /*random*/) {
    add_post(mesh, {}, 2.6f);
    for (const float side : both_sides) {
        const auto pointing =
            mesh.place({.at = {0, 1.95f + 0.25f * side, 0.13f}, .roll = 6, .scale = {side, 1, 1}});
        mesh.prism(
            {.outline =
                 {{-0.3f, -0.19f}, {0.65f, -0.19f}, {0.9f, 0}, {0.65f, 0.19f}, {-0.3f, 0.19f}},
             .depth = 0.07f,
             .colour = material::sand});
        mesh.panel({0.22f, 0, 0.035f + coat}, {0.65f, 0.07f}, material::oak);
    }
}

void add_maypole(MeshBuilder& mesh, Random& /*random*/) {
    constexpr vec3 crown{0, 5, 0};
    mesh.rod({.to = crown, .radius = 0.14f, .colour = palette::white});
    mesh.lathe({.at = crown,
                .profile = {{0.65f, -0.3f}, {0.65f, 0}, {0, 0.3f}},
                .colour = material::hedge,
                .sides = 8});
    std::size_t ribbon = 0;
    for (const vec2 peg : circle_points({}, 2.4f, 10)) {
        const Colour colour = material::petals.at(ribbon++ % material::petals.size());
        mesh.rod({.from = raised(peg), .to = crown, .radius = 0.08f, .colour = colour, .sides = 3});
    }
}

void add_stocks(MeshBuilder& mesh, Random& /*random*/) {
    mesh.box({.size = {2, 0.25f, 1.3f}, .colour = material::bark});
    mesh.box({.at = {0, 1, 0}, .size = {1.7f, 0.7f, 0.14f}, .colour = material::wood});
    add_disc(mesh, {0, 1.35f, 0.07f + coat}, vec2{0.22f}, material::gloom);
    for (const float side : both_sides) {
        add_post(mesh, {0.85f * side, 0, 0}, 1.85f);
        add_disc(mesh, {0.52f * side, 1.35f, 0.07f + coat}, vec2{0.11f}, material::gloom, 6);
    }
}

void add_archery_butt(MeshBuilder& mesh, Random& /*random*/) {
    constexpr std::array rings{palette::white, palette::blue, palette::red, palette::yellow};
    const auto leaning = mesh.place({.at = {0, 0, 0.3f}, .pitch = -24});
    for (const float side : both_sides) {
        add_post(mesh, {0.45f * side, 0, -0.2f}, 1.2f);
    }
    mesh.prism({.at = {0, 1.2f, 0},
                .outline = circle_points({}, 0.85f, 10),
                .depth = 0.24f,
                .colour = material::straw});
    vec3 centre{0, 1.2f, 0.12f};
    float radius = 0.7f;
    for (const Colour ring : rings) {
        centre.z += coat;
        add_disc(mesh, centre, vec2{radius}, ring, 10);
        radius -= 0.17f;
    }
}

void add_pavilion(MeshBuilder& mesh, Random& random) {
    constexpr int gores = 12;
    constexpr float eaves = 1.7f;
    constexpr vec3 peak{0, 3.1f, 0};
    const Colour dye = random.pick(material::dyes);
    mesh.lathe({.profile = {{1.55f, 0}, {1.4f, eaves}}, .colour = palette::paper, .sides = gores});
    add_with_bare_eaves(mesh, [&](MeshBuilder& capped) {
        capped.lathe({.profile = {{1.7f, eaves}, {0, peak.y}},
                      .colour = dye,
                      .sides = gores,
                      .smooth = false});
        const std::vector<vec2> rim = circle_points({}, 1.7f, gores);
        for (int gore = 0; gore < gores; gore += 2) {
            const auto over_cloth = capped.place({.at = {0, 2 * coat, 0}});
            capped.face({raised(rim[gore + 1], eaves), raised(rim[gore], eaves), peak},
                        palette::paper);
        }
    });
    mesh.face({{-0.5f, 0, 1.57f}, {0.5f, 0, 1.57f}, {0, 1.5f, 1.46f}}, material::gloom);
    add_pennant(mesh, peak, 0.9f, palette::yellow);
}

void add_gravestone(MeshBuilder& mesh, Random& random) {
    const auto sunken = mesh.place({.at = {0, -0.05f, 0}, .roll = random.uniform(-9, 9)});
    mesh.prism(
        {.outline =
             {{-0.38f, 0}, {0.38f, 0}, {0.38f, 0.75f}, {0.18f, 1}, {-0.18f, 1}, {-0.38f, 0.75f}},
         .depth = 0.2f,
         .colour = material::masonry});
    mesh.panel({0, 0.55f, 0.1f + coat}, {0.08f, 0.5f}, material::gloom);
    mesh.panel({0, 0.64f, 0.1f + coat}, {0.34f, 0.08f}, material::gloom);
}

} // namespace

const Prop village::torch{.radius = 0.4f, .height = 3.8f, .add = {"village-torch", add_torch}};
const Prop village::well{.radius = 1, .height = 2.3f, .add = {"village-well", add_well}};
const Prop village::wayside_cross{
    .radius = 0.5f, .height = 1.9f, .add = {"village-wayside-cross", add_wayside_cross}};
const Prop village::log_bench{
    .radius = 0.9f, .height = 0.6f, .add = {"village-log-bench", add_log_bench}};
const Prop village::fingerpost{
    .radius = 0.5f, .height = 2.6f, .add = {"village-fingerpost", add_fingerpost}};
const Prop village::maypole{
    .radius = 2.5f, .height = 5.3f, .add = {"village-maypole", add_maypole}};
const Prop village::stocks{.radius = 1.2f, .height = 1.9f, .add = {"village-stocks", add_stocks}};
const Prop village::archery_butt{
    .radius = 1, .height = 1.9f, .add = {"village-archery-butt", add_archery_butt}};
const Prop village::pavilion{
    .radius = 1.8f, .height = 3.4f, .add = {"village-pavilion", add_pavilion}};
const Prop village::gravestone{
    .radius = 0.6f, .height = 1, .add = {"village-gravestone", add_gravestone}};

} // namespace oddjobs::art
