#include "oddjobs/jobs/sundae_drive/scenery/internal/site.hpp"

#include "oddjobs/art/cars.hpp"
#include "oddjobs/art/props.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/houses.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/landmarks.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/frontage.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/ground.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/quarters.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::Sketch;
using art::city::Style;
using benday::MeshRef;
using benday::raised;
using benday::Random;
using benday::yaw_toward;

constexpr float garland_span = 2 * (street_edge + 0.3f);

/// In the order of `Quarter`.
constexpr std::array landmarks{art::city::add_great_tree, art::city::add_pagoda,
                               art::city::add_lighthouse, art::city::add_radio_tower,
                               art::city::add_windmill,   art::city::add_big_wheel};

void sketch_prop(Sketch& sketch, PropKind kind, const Style& style, Random& random) {
    switch (kind) {
    case PropKind::postbox:
        art::props::postbox.add(sketch.solid, random);
        break;
    case PropKind::bike_rack:
        add_bike_rack(sketch.solid, style, random);
        break;
    case PropKind::hydrant:
        art::props::hydrant.add(sketch.solid, random);
        break;
    case PropKind::lamp:
        add_street_lamp(sketch, style);
        break;
    case PropKind::sign:
        art::props::sign.add(sketch.solid, random);
        break;
    case PropKind::bench:
        art::props::bench.add(sketch.solid, random);
        break;
    case PropKind::parked_car:
        art::add_car(sketch.solid, random);
        break;
    case PropKind::planter:
        add_planter(sketch.solid, style, random);
        break;
    }
}

float gone_at(PropKind kind) {
    constexpr float small = 90;
    constexpr float middling = 130;
    if (kind == PropKind::planter) {
        return sight_metres;
    }
    return kind == PropKind::parked_car || kind == PropKind::lamp ? middling : small;
}

art::city::Plot plot_of(const Block& block, const Lot& lot) {
    const auto is_open = [&](float side) {
        // A model's x runs to its left.
        const vec2 beside = lot.ground.to_world({1, -side * (lot.ground.half_size.y + 2.5f)});
        return std::ranges::none_of(block.lots, [&](const Lot& other) {
            return other.kind != LotKind::landmark && other.ground.contains(beside);
        });
    };
    return {.size = 2.0f * vec2{lot.ground.half_size.y, lot.ground.half_size.x},
            .door_x = door_x(lot),
            .is_shop = lot.kind == LotKind::shop,
            .is_open = {is_open(-1), is_open(1)}};
}

MeshRef unless_empty(const MeshRef& mesh) {
    return mesh->indices.empty() ? nullptr : mesh;
}

} // namespace

Site::Site(const benday::EndlessRoads& roads, Chunk chunk)
    : block_(make_block(roads, chunk)), style_(style_of(block_.region)),
      seed_(std::to_string(roads.random(chunk, "looks").below(1'000'000'000))) {
    if (block_.viewpoint || block_.depot_bay) {
        // Nothing may hide what players are looking for.
        style_.tower_floors = 5;
    }
    pieces_.push_back({.radius = glm::length(vec2{chunk_metres / 2})});
    plan_props();
    plan_lots();
    for (int arm = 0; arm < std::ssize(block_.streets.arms()); ++arm) {
        plan_frontages(arm, 1);
        plan_frontages(arm, -1);
        plan_garlands(arm);
    }
}

const Block& Site::block() const {
    return block_;
}

std::span<Piece> Site::pieces() {
    return pieces_;
}

const Model& Site::model_of(Piece& piece) {
    if (piece.model) {
        return *piece.model;
    }
    Random random(seed_, "piece", &piece - pieces_.data());
    Sketch sketch;
    sketch_piece(sketch, piece, random);
    return piece.model.emplace(Model{.solid = unless_empty(sketch.solid.build()),
                                     .lit = unless_empty(sketch.lit.build()),
                                     .rotor = unless_empty(sketch.rotor.build()),
                                     .axle = sketch.axle,
                                     .eaves = sketch.eaves});
}

void Site::plan_props() {
    for (int index = 0; index < std::ssize(block_.props); ++index) {
        const Prop& prop = block_.props[index];
        const bool faces_along = prop.kind == PropKind::parked_car || prop.kind == PropKind::sign;
        const vec2 facing =
            faces_along ? benday::right_of(prop.ground.forward) : prop.ground.forward;
        pieces_.push_back({.kind = Piece::Kind::prop,
                           .index = index,
                           .placement = {.at = raised(prop.ground.centre, pavement_height),
                                         .yaw = yaw_toward(facing)},
                           .centre = prop.ground.centre,
                           .radius = 5,
                           .height = 9,
                           .gone_at = gone_at(prop.kind)});
    }
}

void Site::plan_lots() {
    for (int index = 0; index < std::ssize(block_.lots); ++index) {
        const Lot& lot = block_.lots[index];
        const bool is_low = lot.kind == LotKind::house || lot.kind == LotKind::shop;
        pieces_.push_back(
            {.kind = Piece::Kind::lot,
             .index = index,
             .placement = {.at = raised(lot.ground.centre), .yaw = yaw_toward(lot.ground.forward)},
             .centre = lot.ground.centre,
             .radius = glm::length(lot.ground.half_size) + (is_low ? 2.0f : 6.0f),
             .height = is_low ? 18.0f : 60.0f});
    }
}

void Site::plan_frontages(int arm, float side) {
    constexpr float longest = 26;
    const Verge verge{block_.streets, block_.streets.arms()[arm], side};
    const float length = verge.arm.line.length() - verge.start();
    const int count = static_cast<int>(std::ceil(length / longest));
    for (int part = 0; part < count; ++part) {
        const vec2 along = verge.start() + vec2{part, part + 1} * (length / count);
        pieces_.push_back({.kind = Piece::Kind::frontage,
                           .index = arm,
                           .side = side,
                           .along = along,
                           .centre = verge.at((along.x + along.y) / 2, street_edge),
                           .radius = longest,
                           .height = 8});
    }
}

void Site::plan_garlands(int arm) {
    constexpr float spacing = 22;
    if (style_.garland == art::city::GarlandForm::none) {
        return;
    }
    const benday::Path& line = block_.streets.arms()[arm].line;
    const float first = block_.streets.is_junction() ? benday::junction_reach : 0;
    const float length = line.length() - first;
    for (const float along : art::spread(static_cast<int>(length / spacing), length)) {
        const benday::Pose pose = line.at(first + length / 2 + along);
        pieces_.push_back(
            {.kind = Piece::Kind::garland,
             .placement = {.at = raised(pose.position), .yaw = yaw_toward(pose.forward)},
             .centre = pose.position,
             .radius = garland_span / 2 + 1,
             .height = 10});
    }
}

void Site::sketch_piece(Sketch& sketch, const Piece& piece, Random& random) const {
    switch (piece.kind) {
    case Piece::Kind::prop:
        sketch_prop(sketch, block_.props[piece.index].kind, style_, random);
        break;
    case Piece::Kind::lot:
        sketch_lot(sketch, block_.lots[piece.index], random);
        break;
    case Piece::Kind::frontage:
        add_frontage(sketch, block_,
                     {block_.streets, block_.streets.arms()[piece.index], piece.side}, piece.along,
                     style_, random);
        break;
    case Piece::Kind::garland:
        add_garland(sketch, garland_span, style_);
        break;
    case Piece::Kind::ground:
        add_ground(sketch.solid, block_, style_);
        add_markings(sketch.solid, block_);
        break;
    }
}

void Site::sketch_lot(Sketch& sketch, const Lot& lot, Random& random) const {
    const art::city::Plot plot = plot_of(block_, lot);
    switch (lot.kind) {
    case LotKind::house:
    case LotKind::shop:
        add_house(sketch, plot, style_, random);
        break;
    case LotKind::tower:
        add_tower(sketch, plot.size, style_, random);
        break;
    case LotKind::depot:
        add_depot(sketch);
        break;
    case LotKind::landmark:
        landmarks.at(static_cast<std::size_t>(block_.region.quarter))(sketch, style_, random);
        break;
    }
}

} // namespace oddjobs::sundae_drive
