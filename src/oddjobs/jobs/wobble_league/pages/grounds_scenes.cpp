#include "oddjobs/jobs/wobble_league/pages/grounds_scenes.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/jobs/wobble_league/club/fixture.hpp"

#include <string_view>

namespace oddjobs::wobble_league {
namespace {

using benday::Look;

/// Starts the visit at a gate, with all that comes before one prize already earned, so that the
/// bots go straight to that prize's task.
void start_at(benday::Options& options, Arena gate, std::string_view prize) {
    Membership member{.gate = gate};
    for (int find = 0; find < benday::require_name("prize", prize, hidden_names); ++find) {
        member.found.set(find);
    }
    member.set_in(options);
}

void start_at_stumps(benday::Options& options) {
    start_at(options, Arena::tiny_town, "toucan");
}

void start_at_lily_pads(benday::Options& options) {
    start_at(options, Arena::aquarium, "frog");
}

void start_at_duel(benday::Options& options) {
    start_at(options, Arena::film_lot, "cowboy");
}

void start_at_robots(benday::Options& options) {
    start_at(options, Arena::film_lot, "chef");
}

/// The bots walk the grounds the same way each time, so a moment is known by its second.
Effect at_grounds(std::string_view name, bool Look::* switched_by, float second,
                  void (*prepare)(benday::Options&) = nullptr) {
    return {.name = name,
            .switched_by = switched_by,
            .place = "grounds",
            .prepare = prepare,
            .start = second - 3,
            .picture_after = 3,
            .length = 9};
}

Effect close_up(Effect effect) {
    effect.zoom = 1.6f;
    return effect;
}

} // namespace

std::vector<Effect> grounds_scenes() {
    return {
        close_up(at_grounds("splash-ripples", &Look::splash_ripples, 3, start_at_lily_pads)),
        at_grounds("reflection", &Look::reflection, 9, start_at_lily_pads),
        close_up(at_grounds("grass", &Look::grass, 16.85f)),
        close_up(at_grounds("foliage", &Look::foliage, 13.25f)),
        at_grounds("indoor-mask", &Look::indoor_mask, 8, start_at_duel),
        at_grounds("billboards", &Look::billboards, 5.5f, start_at_stumps),
        at_grounds("robots", &Look::limbs, 6, start_at_robots),
    };
}

} // namespace oddjobs::wobble_league
