#pragma once

#include "benday/scene/scene.hpp"
#include "oddjobs/jobs/bin_day/town/town.hpp"

#include <map>
#include <utility>
#include <vector>

namespace oddjobs::bin_day {

/// Roads lie at y = 0, and pavements and lots this many metres above them. The village is all at 0.
constexpr float kerb_height = 0.14f;

float ground_height(const Town& town, vec2 point);

struct Landmarks {
    Tile depot{}; ///< A dead end. The lorry starts at its centre, facing out.
    Tile goal{};  ///< A straight street.
};

/// The town as meshes. A tile is built when it first comes near the view, and then kept.
class Scenery {
public:
    /// The town must outlive it.
    Scenery(const Town& town, const Landmarks& landmarks);

    /// Adds the tiles that the viewport shows, those whose shadows it may show, and their lamps.
    void add_to(benday::Scene& scene, const benday::Viewport& viewport);

private:
    const std::vector<benday::Thing>& things_on(Tile tile);

    const Town& town_;
    Landmarks landmarks_;
    std::map<std::pair<int, int>, std::vector<benday::Thing>> tiles_;
};

} // namespace oddjobs::bin_day
