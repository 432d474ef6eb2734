#pragma once

#include "benday/bake/oven.hpp"
#include "benday/scene/grove.hpp"
#include "oddjobs/jobs/wobble_league/scenery/plot.hpp"

namespace oddjobs::wobble_league {

/// All that stands still in a place, and what is to be baked for it.
struct Setting {
    /// A thing whose mesh has the atlas's UVs.
    void add(benday::Thing thing, benday::Atlas atlas, benday::MapKind kind);

    void add_ground(const benday::Mesh& mesh);
    void add_structure(const benday::Mesh& mesh);
    void add(Plot& plot);

    /// Its trees are cards, and their shadows are baked from the model.
    void add(benday::Grove grove);

    /// In the order of the bake's pieces.
    std::vector<benday::Thing> things;
    std::vector<benday::MapKind> kinds;
    benday::BakeOrder order;
    std::vector<benday::Grove> groves;
};

/// A setting with its oven. It is lit plainly until that is done.
class LitSetting {
public:
    /// The light is kept in the game's `cache`, unless that is empty.
    LitSetting(Setting setting, const std::filesystem::path& cache);

    /// Returns its things, within the scene's.
    std::span<benday::Thing> draw(benday::Scene& scene);

    /// Adds its things once more, as they will be when the oven is done. Call it after `draw`.
    void foresee(benday::Scene& scene) const;

    benday::Oven& oven();

private:
    Setting setting_;
    benday::Oven oven_;
};

} // namespace oddjobs::wobble_league
