#include "oddjobs/jobs/sundae_drive/art/city/signs.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/ground.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/verge.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/surface.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::cream;
using benday::Arm;
using benday::Colour;
using benday::MeshBuilder;
using benday::rgb;

/// Paint stands off the road by more than the two differ as they follow the terrain.
constexpr float coat = 0.03f;

/// Paint that follows a street, between two distances along it and two offsets from its middle.
struct Mark {
    vec2 along{};
    vec2 offsets{};
    Colour colour = cream;
    float height = coat;
};

void paint(MeshBuilder& mesh, const Verge& verge, const Mark& mark) {
    mesh.patch({verge.at(mark.along.x, mark.offsets.x), verge.at(mark.along.y, mark.offsets.x),
                verge.at(mark.along.y, mark.offsets.y), verge.at(mark.along.x, mark.offsets.y)},
               mark.height, mark.colour);
}

/// Half a gap is left at each end, so that the dashes run on evenly into the next arm.
void add_centre_line(MeshBuilder& mesh, const Verge& verge) {
    constexpr float usual_period = 4.4f;
    const float first = verge.streets.is_junction() ? benday::junction_reach : 0;
    const float length = verge.arm.line.length() - first;
    const int dashes = static_cast<int>(std::round(length / usual_period));
    for (int dash = 0; dash < dashes; ++dash) {
        const vec2 along =
            first + (static_cast<float>(dash) + vec2{0.25f, 0.75f}) * (length / dashes);
        paint(mesh, verge, {along, {-0.11f, 0.11f}, rgb(0xffdf7a)});
    }
}

void add_crossing(MeshBuilder& mesh, const Verge& verge) {
    for (const float offset : art::spread(7, 2 * kerb_offset - 0.4f)) {
        paint(mesh, verge, {crossing_along + vec2{-1.4f, 1.4f}, offset + vec2{-0.33f, 0.33f}});
    }
}

void add_stop_line(MeshBuilder& mesh, const Verge& verge) {
    paint(mesh, verge, {benday::junction_reach + vec2{-0.35f, 0}, {-kerb_offset + 0.3f, -0.2f}});
}

void add_parking_bay(MeshBuilder& mesh, const Footprint& car) {
    const std::array outer = car.grown(0.3f).corners();
    const std::array inner = car.grown(0.18f).corners();
    mesh.patch({outer.begin(), outer.end()}, pavement_height + coat, cream);
    mesh.patch({inner.begin(), inner.end()}, pavement_height + 2 * coat, art::lighter(asphalt));
}

/// Mint, inside a chequered border, with cones that point the way in.
void add_depot_bay(MeshBuilder& mesh, const benday::Streets& streets, const Footprint& bay) {
    constexpr Colour mint = rgb(0x7fdcc4);
    constexpr Colour pink = rgb(0xff86b8);
    constexpr int checks = 16;
    constexpr float border = 0.45f;
    const benday::StreetPoint middle = streets.nearest(bay.centre);
    const float side = glm::dot(middle.pose.forward, bay.forward) > 0 ? 1 : -1;
    const Verge verge{streets, streets.arms()[middle.arm], side};
    const float near = middle.gap - bay.half_size.y;
    const float far = middle.gap + bay.half_size.y;
    const float raised = pavement_height + coat;
    for (int check = 0; check < checks; ++check) {
        const vec2 shares = vec2{check, check + 1} * (2.0f / checks) - 1.0f;
        const vec2 along = middle.along + shares * bay.half_size.x;
        const Colour edging = check % 2 == 0 ? pink : cream;
        const Colour floor = check == 0 || check == checks - 1 ? cream : mint;
        paint(mesh, verge, {along, {near, near + border}, edging});
        paint(mesh, verge, {along, {near + border, kerb_offset}, floor});
        paint(mesh, verge, {along, {kerb_offset + 0.3f, far - border}, floor, raised});
        paint(mesh, verge, {along, {far - border, far}, edging, raised});
    }
    for (const float along : art::spread(2, 2 * bay.half_size.x - 2)) {
        const vec2 place = verge.at(middle.along + along, (near + border + kerb_offset) / 2);
        const auto laid_flat = mesh.place({.at = benday::raised(place, 2 * coat),
                                           .yaw = benday::yaw_toward(-bay.forward),
                                           .pitch = -90,
                                           .scale = {4.2f, 5.5f, 1}});
        art::city::add_cone_pictogram(mesh, pink);
    }
}

/// A yellow box in each lane, with a spot to stop on.
void add_pitch(MeshBuilder& mesh, const Footprint& bay) {
    constexpr Colour yellow = rgb(0xffd84d);
    constexpr int dashes = 4;
    constexpr float line = 0.28f;
    const auto lay = [&](vec2 low, vec2 high, Colour colour) {
        const auto shining = mesh.glow_at_night(colour);
        mesh.patch({bay.to_world(low), bay.to_world({high.x, low.y}), bay.to_world(high),
                    bay.to_world({low.x, high.y})},
                   2 * coat, colour);
    };
    const vec2 half = bay.half_size;
    for (const float side : art::both_sides) {
        lay({side * half.x, -half.y}, {side * (half.x - 2 * line), half.y}, yellow);
        for (int dash = 0; dash < dashes; ++dash) {
            const vec2 along = (vec2{dash, dash + 1} * (2.0f / dashes) - 1.0f) * half.x;
            lay({along.x, side * half.y}, {along.y, side * (half.y - line)}, yellow);
        }
    }
    const auto shining = mesh.glow_at_night(rgb(0xff86b8));
    mesh.patch(benday::circle_points(bay.centre, 1.3f, 12), 2 * coat, rgb(0xff86b8));
    const auto middle = mesh.glow_at_night(cream);
    mesh.patch(benday::circle_points(bay.centre, 0.6f, 10), 3 * coat, cream);
}

} // namespace

void add_markings(MeshBuilder& mesh, const Block& block) {
    for (const Arm& arm : block.streets.arms()) {
        const Verge verge{block.streets, arm};
        add_centre_line(mesh, verge);
        if (block.has_crossings) {
            add_crossing(mesh, verge);
        }
        if (block.streets.is_junction()) {
            add_stop_line(mesh, verge);
        }
    }
    for (const Prop& prop : block.props) {
        if (prop.kind == PropKind::parked_car) {
            add_parking_bay(mesh, prop.ground);
        }
    }
    if (block.pitch) {
        add_pitch(mesh, pitch_bay(*block.pitch, 1));
        add_pitch(mesh, pitch_bay(*block.pitch, -1));
    }
    if (block.depot_bay) {
        add_depot_bay(mesh, block.streets, *block.depot_bay);
    }
}

} // namespace oddjobs::sundae_drive
