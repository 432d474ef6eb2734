#include "oddjobs/jobs/wobble_league/view/overlays.hpp"

#include "benday/ui/chalk.hpp"
#include "oddjobs/art/palette.hpp"

namespace oddjobs::wobble_league {

void draw_overlays(const benday::Frame& frame, const benday::Viewport& viewport,
                   const benday::Rigids& world) {
    if (!frame.shows("hulls")) {
        return;
    }
    benday::Chalk chalk(viewport);
    chalk.pick(palette::yellow, 1.5f);
    for (const auto& [from, to] : world.wireframe()) {
        chalk.line(from, to);
    }
    chalk.add_to(frame.scene);
}

} // namespace oddjobs::wobble_league
