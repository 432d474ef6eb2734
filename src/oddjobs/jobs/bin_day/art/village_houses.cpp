#include "oddjobs/art/roofs.hpp"
#include "oddjobs/jobs/bin_day/art/carts.hpp"
#include "oddjobs/jobs/bin_day/art/timber_frame.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"

namespace oddjobs::art {
namespace {

constexpr float low_eaves = 2.6f;

/// A window that peeps out of a thatch, under an eyebrow of its own.
void add_eyebrow(MeshBuilder& mesh, vec3 foot, const Daub& daub) {
    const auto front = mesh.place({.at = foot});
    mesh.prism({.at = {0, 0, -0.8f},
                .outline = {{-1, 0}, {1, 0}, {0.7f, 0.7f}, {0, 1.05f}, {-0.7f, 0.7f}},
                .depth = 1.6f,
                .colour = lighter(daub.thatch, 0.15f)});
    add_archway(mesh, {0, 0.08f, 0}, {0.75f, 0.6f}, material::lamplight, material::oak);
}

void add_thatched_house(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float rise = 2.5f;
    const Daub daub = pick_daub(random);
    const Storey storey{.size = plan.size};
    add_framed_storey(mesh, storey, daub);
    add_thatch(mesh, storey, rise, daub.thatch);
    const float side = random.pick(both_sides);
    add_stone_chimney(mesh, {(plan.size.x / 2 - 1) * side, low_eaves, -0.5f}, rise + 0.6f);
    for (const float x : spread(static_cast<int>(plan.size.x / 4), plan.size.x - 2)) {
        add_eyebrow(mesh, {x, low_eaves + 0.5f, plan.size.y / 2 + 0.1f}, daub);
    }
}

void add_round_hut(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr int sides = 10;
    constexpr float eaves = 2.4f;
    const Daub daub = pick_daub(random);
    const float radius = plan.size.x / 2;
    {
        const auto flat_to_front = mesh.place({.yaw = 180.0f / sides});
        mesh.lathe({.profile = {{radius, 0}, {radius, eaves}},
                    .colour = daub.plaster,
                    .sides = sides,
                    .smooth = false});
    }
    const float wall = radius * decagon_apothem;
    for (const float yaw : spread(sides, 360)) {
        const auto turned = mesh.place({.yaw = yaw});
        mesh.panel({0, eaves / 2, radius + coat}, {0.22f, eaves}, material::oak);
        const auto between_posts = mesh.place({.yaw = 180.0f / sides});
        mesh.panel({0, 0.3f, wall + coat}, {radius * 0.6f, 0.6f}, material::wicker);
    }
    add_archway(mesh, {0, 0, wall + coat}, {1, 1.8f}, daub.paint, material::oak);
    add_cone_roof(mesh, {0, eaves, 0}, {radius + 0.5f, 2.7f}, daub.thatch);
    add_hay(mesh, {0, eaves + 2.3f, 0}, {0.45f, 0.6f, 0.45f}, material::wicker);
}

/// Two floors, of which the upper leans out over the lane. Returns the upper.
Storey add_jettied_floors(MeshBuilder& mesh, const Building& plan, const Daub& daub) {
    const Storey upper{.size = plan.size, .floor = low_eaves, .height = 2.2f};
    add_framed_storey(mesh, {.size = plan.size - 0.7f}, daub);
    add_framed_storey(mesh, upper, daub);
    return upper;
}

void add_jettied_house(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Daub daub = pick_daub(random);
    const Storey upper = add_jettied_floors(mesh, plan, daub);
    add_framed_gable(mesh, upper, 2.7f, daub);
    add_stone_chimney(mesh, {1.4f, 5, -1.2f}, 2.6f);
}

void add_tankard(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.lathe({.profile = {{0.85f, 0}, {0.75f, 1.6f}},
                .colour = palette::orange,
                .sides = 8,
                .smooth = false});
    for (const float y : {0.2f, 1.05f}) {
        mesh.lathe({.at = {0, y, 0},
                    .profile = {{0.87f, 0}, {0.85f, 0.2f}},
                    .colour = material::steel,
                    .sides = 8});
    }
    mesh.box({.at = {1.3f, 0.3f, 0}, .size = {0.22f, 0.95f, 0.25f}, .colour = material::steel});
    for (const float y : {0.3f, 1.05f}) {
        mesh.box({.at = {1, y, 0}, .size = {0.6f, 0.2f, 0.25f}, .colour = material::steel});
    }
    mesh.ball(
        {.at = {0, 1.7f, 0}, .radii = {0.88f, 0.45f, 0.88f}, .colour = palette::white, .sides = 8});
    mesh.ball({.at = {-0.5f, 1.4f, 0.55f},
               .radii = {0.3f, 0.45f, 0.3f},
               .colour = palette::white,
               .sides = 6});
}

void add_tavern(MeshBuilder& mesh, const Building& plan, Random& random) {
    const Daub daub = pick_daub(random);
    const Storey upper = add_jettied_floors(mesh, plan, daub);
    const float front = plan.size.y / 2;
    add_thatch(mesh, upper, 2.3f, daub.thatch);
    add_stone_chimney(mesh, {-2, 5, -0.8f}, 2.6f);
    mesh.box({.at = {0, low_eaves - 0.1f, front + 0.3f},
              .size = {1.7f, 0.2f, 1.4f},
              .colour = material::oak});
    add_tankard(mesh, {.at = {0, low_eaves + 0.1f, front + 0.5f}, .roll = 8, .scale = vec3{0.85f}});
}

void add_loaf(MeshBuilder& mesh, const Placement& placement) {
    const auto placed = mesh.place(placement);
    mesh.ball({.radii = {1.7f, 0.7f, 0.8f}, .colour = rgb(0xf0a045), .sides = 10});
    for (const float x : spread(3, 1.9f)) {
        mesh.ball({.at = {x, 0.46f - 0.2f * x * x, 0.1f},
                   .radii = {0.15f, 0.28f, 0.5f},
                   .colour = palette::paper,
                   .finish = Finish::plain,
                   .sides = 6});
    }
}

void add_bakehouse(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float rise = 2;
    const Daub daub = pick_daub(random);
    const Storey storey{.size = plan.size, .height = 3.2f};
    add_framed_storey(mesh, storey, daub);
    add_gabled_roof(mesh,
                    {.size = plan.size, .eaves = storey.height, .rise = rise, .overhang = 0.25f},
                    {.wall = daub.plaster, .roof = daub.tiles});
    add_awning(mesh, {0, 2.9f, plan.size.y / 2}, plan.size.x - 0.6f, daub.paint);
    add_stone_chimney(mesh, {2.2f, storey.height, -1}, rise + 0.8f);
    add_loaf(mesh, {.at = {-0.5f, storey.height + rise + 0.6f, 0.2f}, .roll = 8});
}

void add_anvil(MeshBuilder& mesh, const Placement& placement) {
    constexpr Colour iron = rgb(0x6a6f9e);
    const auto placed = mesh.place(placement);
    mesh.box({.size = {0.9f, 0.4f, 0.55f}, .colour = iron, .top_scale = vec2{0.45f}});
    mesh.prism({.outline = {{-0.5f, 0.4f}, {0.3f, 0.4f}, {0.95f, 0.72f}, {-0.55f, 0.72f}},
                .depth = 0.42f,
                .colour = lighter(iron, 0.2f)});
}

/// A stone forge whose front stands open on the fire.
void add_smithy(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr float rise = 1.8f;
    const Daub daub = pick_daub(random);
    const Storey storey{.size = plan.size, .height = 3.1f};
    const float front = plan.size.y / 2;
    add_stone_storey(mesh, storey);
    add_gabled_roof(mesh,
                    {.size = plan.size, .eaves = storey.height, .rise = rise, .overhang = 0.25f},
                    {.wall = material::wicker, .roof = daub.tiles});
    add_archway(mesh, {0.9f, 0, front}, {2.9f, 2.3f}, material::gloom, material::oak);
    add_archway(mesh, {0.9f, 0.2f, front + 4 * coat}, {1.3f, 1.1f}, palette::yellow,
                material::bright_red);
    add_archway(mesh, {-1.9f, 0, front}, {1, 1.9f}, daub.paint, material::oak);
    add_stone_chimney(mesh, {2, storey.height, -0.9f}, rise + 1.4f);
    add_anvil(mesh, {.at = {-0.9f, storey.height + rise + 0.2f, 0}, .scale = vec3{2}});
}

void add_barn(MeshBuilder& mesh, const Building& plan, Random& random) {
    constexpr Colour boards = rgb(0xb8603f);
    const Daub daub = pick_daub(random);
    const Storey storey{.size = plan.size, .height = 3.4f};
    mesh.box({.size = benday::raised(plan.size, storey.height), .colour = boards});
    int along = 0;
    for (const float yaw : quarter_turns) {
        const auto turned = mesh.place({.yaw = yaw});
        const float z = plan.size[1 - along] / 2 + coat;
        for (const float x : spread(static_cast<int>(plan.size[along] / 0.7f), plan.size[along])) {
            add_stroke(mesh, {x, 0}, {x, storey.height}, 0.06f, z, darker(boards, 0.35f));
        }
        mesh.panel({0, 0.25f, z + coat}, {plan.size[along], 0.5f}, material::masonry);
        along = 1 - along;
    }
    add_thatch(mesh, storey, 2.8f, daub.thatch);

    const auto doorway = mesh.place({.at = {0, 0, plan.size.y / 2 + 4 * coat}});
    add_inked_panel(mesh, {0, 1.3f, 0}, {2.4f, 2.6f}, material::gloom);
    add_hay(mesh, {0.3f, 0, 0}, {0.9f, 1.1f, 0.5f});
    for (const float side : both_sides) {
        const auto mirrored = on_side(mesh, side);
        add_inked_panel(mesh, {1.9f, 1.3f, 0}, {1.3f, 2.6f}, material::wood);
        add_stroke(mesh, {1.35f, 0.1f}, {2.45f, 2.5f}, 0.18f, coat, material::oak);
        add_stroke(mesh, {2.45f, 0.1f}, {1.35f, 2.5f}, 0.18f, coat, material::oak);
    }
}

} // namespace

constexpr Building village::cottage{.size = {5.6f, 4.6f},
                                    .add = {"village-cottage", add_thatched_house}};
constexpr Building village::longhouse{.size = {8.6f, 4.8f},
                                      .add = {"village-longhouse", add_thatched_house}};
constexpr Building village::round_hut{.size = {4.8f, 4.8f},
                                      .add = {"village-round-hut", add_round_hut}};
constexpr Building village::jettied_house{.size = {5.8f, 5.6f},
                                          .add = {"village-jettied-house", add_jettied_house}};
constexpr Building village::tavern{.size = {6.2f, 5.4f}, .add = {"village-tavern", add_tavern}};
constexpr Building village::bakehouse{.size = {6.2f, 5},
                                      .add = {"village-bakehouse", add_bakehouse}};
constexpr Building village::smithy{.size = {6.2f, 5}, .add = {"village-smithy", add_smithy}};
constexpr Building village::barn{.size = {9, 5.6f}, .add = {"village-barn", add_barn}};

} // namespace oddjobs::art
