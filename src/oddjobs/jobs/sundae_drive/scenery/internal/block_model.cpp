#include "oddjobs/jobs/sundae_drive/scenery/internal/block_model.hpp"

#include "oddjobs/jobs/sundae_drive/art/city/furniture.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/houses.hpp"
#include "oddjobs/jobs/sundae_drive/art/city/landmarks.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/bridge.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/market.hpp"
#include "oddjobs/jobs/sundae_drive/art/sites/short_cuts.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/draping.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/frontage.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/ground.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/land.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/internal/prop_models.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/quarters.hpp"
#include "oddjobs/jobs/sundae_drive/scenery/scenery.hpp"

namespace oddjobs::sundae_drive {
namespace {

using art::city::Sketch;

using benday::MeshRef;
using benday::raised;
using benday::Random;
using benday::yaw_toward;

constexpr float garland_span = 2 * (street_edge + 0.3f);

/// In the order of `Quarter`.
constexpr std::array landmarks{art::city::add_great_tree, art::city::add_pagoda,
                               art::city::add_lighthouse, art::city::add_radio_tower,
                               art::city::add_windmill,   art::city::add_big_wheel};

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

/// Null for an empty mesh. Ground and fences are laid over the terrain, and lamps light the ground.
MeshRef finish(benday::MeshBuilder& builder, const Piece& piece, const Block& block) {
    MeshRef built = builder.build();
    const bool is_draped = piece.kind == Piece::Kind::ground ||
                           piece.kind == Piece::Kind::frontage || piece.kind == Piece::Kind::fence;
    if (built->indices.empty() || !is_draped) {
        return built->indices.empty() ? nullptr : built;
    }
    benday::Mesh mesh = *built;
    drape(mesh, block);
    if (piece.kind == Piece::Kind::ground) {
        bake_lamplight(mesh, block);
    }
    return std::make_shared<const benday::Mesh>(std::move(mesh));
}

bool is_afloat(PropKind kind) {
    return kind == PropKind::sailing_boat || kind == PropKind::harbour_light ||
           kind == PropKind::reeds;
}

} // namespace

BlockModel::BlockModel(const benday::EndlessRoads& roads, Chunk chunk)
    : block_(make_block(roads, plan_chunk(roads, chunk))), style_(style_of(block_.region)),
      seed_(std::to_string(roads.random(chunk, "looks").below(1'000'000'000))) {
    constexpr float highest_ground = 22;
    if (block_.large_lot || block_.site) {
        // Nothing may hide what players are looking for.
        style_.tower_floors = 5;
    }
    pieces_.push_back({.radius = glm::length(vec2{chunk_metres / 2}), .height = highest_ground});
    plan_props();
    plan_lots();
    plan_short_cuts();
    for (int arm = 0; arm < std::ssize(block_.streets.arms()); ++arm) {
        plan_frontages(arm, 1);
        plan_frontages(arm, -1);
        plan_garlands(arm);
    }
}

const Block& BlockModel::block() const {
    return block_;
}

std::span<Piece> BlockModel::pieces() {
    return pieces_;
}

const Model& BlockModel::model_of(Piece& piece) {
    if (piece.model) {
        return *piece.model;
    }
    Random random(seed_, "piece", &piece - pieces_.data());
    Sketch sketch;
    sketch_piece(sketch, piece, random);
    return piece.model.emplace(Model{.solid = finish(sketch.solid, piece, block_),
                                     .lit = finish(sketch.lit, piece, block_),
                                     .rotor = finish(sketch.rotor, piece, block_),
                                     .axle = sketch.axle,
                                     .eaves = sketch.eaves});
}

void BlockModel::add_standing(Piece piece) {
    piece.centre = benday::on_ground(piece.placement.at);
    piece.lift = onto_slope(block_, piece.centre);
    piece.foot = block_.terrain.height(piece.centre);
    pieces_.push_back(std::move(piece));
}

void BlockModel::plan_props() {
    for (int index = 0; index < std::ssize(block_.props); ++index) {
        const Prop& prop = block_.props[index];
        const PropFacts facts = facts_of(prop.kind);
        const vec2 centre = prop.ground.centre;
        const bool faces_along = prop.kind == PropKind::parked_car || prop.kind == PropKind::sign;
        const vec2 facing =
            faces_along ? benday::right_of(prop.ground.forward) : prop.ground.forward;
        add_standing(
            {.kind = Piece::Kind::prop,
             .index = index,
             .placement = {.at = raised(centre, paving_height(block_, centre)),
                           .yaw = yaw_toward(facing)},
             .radius = glm::length(prop.ground.half_size) + (prop.topples() ? facts.height : 3.5f),
             .height = facts.height + 1,
             .gone_at = gone_at(prop.kind)});
        if (is_afloat(prop.kind)) {
            pieces_.back().placement.at.y = water_level;
            pieces_.back().lift = benday::mat4{1};
            pieces_.back().foot = 0;
        }
    }
}

void BlockModel::plan_short_cuts() {
    constexpr float wall_gap = 0.3f;
    for (const Jump& jump : block_.jumps) {
        const vec2 centre = jump.ground.centre;
        add_standing({.kind = Piece::Kind::jump,
                      .placement = {.at = raised(centre, paving_height(block_, centre) + 0.03f),
                                    .yaw = yaw_toward(jump.ground.forward)},
                      .radius = Jump::half_size.x + 1,
                      .height = 5});
    }
    for (const Alley& alley : block_.alleys) {
        const Footprint ground = alley.ground();
        for (const float side : art::both_sides) {
            const vec2 aside = benday::right_of(ground.forward) * (side * (alley_edge + wall_gap));
            plan_fence(alley.from + aside, alley.to + aside);
        }
        if (!block_.site) {
            add_standing({.kind = Piece::Kind::washing,
                          .placement = {.at = raised(ground.to_world({-4, 0})),
                                        .yaw = yaw_toward(ground.forward)},
                          .radius = 5,
                          .height = 11});
        }
    }
    if (block_.yard) {
        const std::array corners = block_.yard->grown(wall_gap).corners();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            plan_fence(corners.at(index), corners.at((index + 1) % corners.size()));
        }
    }
}

void BlockModel::plan_fence(vec2 from, vec2 to) {
    constexpr float longest = 32;
    const int count = static_cast<int>(std::ceil(glm::distance(from, to) / longest));
    for (int part = 0; part < count; ++part) {
        const vec2 start = glm::mix(from, to, static_cast<float>(part) / count);
        const vec2 end = glm::mix(from, to, static_cast<float>(part + 1) / count);
        pieces_.push_back({.kind = Piece::Kind::fence,
                           .from = start,
                           .to = end,
                           .foot = block_.terrain.height((start + end) / 2.0f),
                           .centre = (start + end) / 2.0f,
                           .radius = longest / 2 + 5,
                           .height = 11});
    }
}

void BlockModel::plan_lots() {
    for (int index = 0; index < std::ssize(block_.lots); ++index) {
        const Lot& lot = block_.lots[index];
        const bool is_low = lot.kind == LotKind::house || lot.kind == LotKind::shop;
        add_standing({.kind = Piece::Kind::lot,
                      .index = index,
                      .placement = {.at = raised(lot.ground.centre, is_low ? 0 : land_height),
                                    .yaw = yaw_toward(lot.ground.forward)},
                      .radius = glm::length(lot.ground.half_size) + (is_low ? 2.0f : 6.0f),
                      .height = is_low ? 18.0f : 60.0f});
    }
}

void BlockModel::plan_frontages(int arm, float side) {
    constexpr float longest = 26;
    const Verge verge{block_.streets, block_.streets.arms()[arm], side};
    const float length = verge.arm.line.length() - verge.start();
    const int count = static_cast<int>(std::ceil(length / longest));
    for (int part = 0; part < count; ++part) {
        const vec2 along = verge.start() + vec2{part, part + 1} * (length / count);
        const vec2 centre = verge.at((along.x + along.y) / 2, street_edge);
        pieces_.push_back({.kind = Piece::Kind::frontage,
                           .index = arm,
                           .side = side,
                           .along = along,
                           .foot = block_.terrain.height(centre),
                           .centre = centre,
                           .radius = longest,
                           .height = 11});
    }
}

void BlockModel::plan_garlands(int arm) {
    constexpr float spacing = 22;
    constexpr float gate_along = 17;
    const benday::Path& line = block_.streets.arms()[arm].line;
    const auto span_street = [&](Piece::Kind kind, float along, float radius, float height) {
        const benday::Pose pose = line.at(along);
        add_standing({.kind = kind,
                      .placement = {.at = raised(pose.position), .yaw = yaw_toward(pose.forward)},
                      .radius = radius,
                      .height = height});
    };
    if (block_.site == Site::bridge) {
        span_street(Piece::Kind::gate, gate_along, garland_span, 20);
        return;
    }
    const bool is_market = block_.site == Site::market;
    if (!is_market && (block_.site || style_.garland == art::city::GarlandForm::none)) {
        return;
    }
    const float first = block_.streets.is_junction() ? benday::junction_reach : 0;
    const float length = line.length() - first;
    for (const float along :
         art::spread(static_cast<int>(length / spacing) * (is_market ? 2 : 1), length)) {
        span_street(is_market ? Piece::Kind::festoon : Piece::Kind::garland,
                    first + length / 2 + along, garland_span / 2 + 1, 12);
    }
}

void BlockModel::sketch_piece(Sketch& sketch, const Piece& piece, Random& random) const {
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
    case Piece::Kind::fence:
        add_straight_fence(sketch, block_, piece.from, piece.to, style_, random);
        break;
    case Piece::Kind::festoon:
        add_festoon(sketch, garland_span, style_);
        break;
    case Piece::Kind::washing:
        add_washing_line(sketch, 2 * alley_edge + 0.6f, style_, random);
        break;
    case Piece::Kind::jump:
        add_jump(sketch, style_, random);
        break;
    case Piece::Kind::gate:
        add_bridge_gate(sketch, garland_span + 1.4f, style_);
        add_bridge_pier(sketch, garland_span, style_);
        break;
    case Piece::Kind::ground:
        add_land(sketch.solid, block_, style_);
        add_ground(sketch.solid, block_, style_);
        add_markings(sketch.solid, block_);
        break;
    }
}

void BlockModel::sketch_lot(Sketch& sketch, const Lot& lot, Random& random) const {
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
