#include "oddjobs/jobs/wobble_league/scenery/setting.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

using benday::MapKind;

constexpr float ground_texels_per_metre = 6;
constexpr float structure_texels_per_metre = 5;
constexpr float prop_texels_per_metre = 8;

void add_unwrapped(Setting& setting, const benday::Mesh& mesh, benday::Surface surface,
                   MapKind kind, float texels_per_metre) {
    const benday::Atlas atlas = unwrap(mesh, {texels_per_metre});
    setting.add({.mesh = atlas.mesh, .surface = surface, .has_gradient = true}, atlas, kind);
}

void give_map(benday::Thing& thing, MapKind kind, const benday::ImageRef& map) {
    (kind == MapKind::light ? thing.lightmap : thing.occlusion) = map;
    thing.is_shadow_baked = true;
}

} // namespace

void Setting::add(benday::Thing thing, benday::Atlas atlas, MapKind kind) {
    thing.layers |= benday::reflected_layer;
    things.push_back(std::move(thing));
    kinds.push_back(kind);
    order.pieces.push_back({std::move(atlas), kind});
}

void Setting::add_ground(const benday::Mesh& mesh) {
    add_unwrapped(*this, mesh, benday::Surface::ground, MapKind::light, ground_texels_per_metre);
}

void Setting::add_structure(const benday::Mesh& mesh) {
    add_unwrapped(*this, mesh, benday::Surface::solid, MapKind::light, structure_texels_per_metre);
}

void Setting::add(Plot& plot) {
    for (auto& [square, mesh] : plot.structures) {
        add_structure(*mesh.build());
    }
    for (auto& [square, mesh] : plot.props) {
        add_unwrapped(*this, *mesh.build(), benday::Surface::solid, MapKind::occlusion,
                      prop_texels_per_metre);
    }
}

void Setting::add(benday::Grove grove) {
    order.bystanders.push_back(grove.solid());
    groves.push_back(std::move(grove));
}

LitSetting::LitSetting(Setting setting, const std::filesystem::path& cache)
    : setting_(std::move(setting)),
      oven_(std::move(setting_.order), cache.empty() ? cache : cache / "light") {}

std::span<benday::Thing> LitSetting::draw(benday::Scene& scene) {
    scene.look.gradient = {
        .high = 2, .at_low = {0.89f, 0.86f, 0.98f}, .at_high = {1.15f, 1.12f, 1.02f}};
    for (const benday::Grove& grove : setting_.groves) {
        grove.draw(scene);
    }
    const std::span<const benday::ImageRef> maps = oven_.maps();
    for (std::size_t piece = 0; piece < setting_.things.size(); ++piece) {
        benday::Thing& thing = scene.things.emplace_back(setting_.things[piece]);
        if (!maps.empty()) {
            give_map(thing, setting_.kinds[piece], maps[piece]);
        }
    }
    return std::span(scene.things).last(setting_.things.size());
}

void LitSetting::foresee(benday::Scene& scene) const {
    const auto map = std::make_shared<const benday::Image>(benday::Image{{1, 1}, {{}}});
    for (benday::Thing thing : std::vector(scene.things)) {
        const auto own = std::ranges::find(setting_.things, thing.mesh, &benday::Thing::mesh);
        if (own != setting_.things.end()) {
            give_map(thing, setting_.kinds[own - setting_.things.begin()], map);
            scene.things.push_back(thing);
        }
    }
}

benday::Oven& LitSetting::oven() {
    return oven_;
}

} // namespace oddjobs::wobble_league
