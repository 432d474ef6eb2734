#include "oddjobs/jobs/dust_up/view/markers.hpp"

#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/dust_up/view/strip_map.hpp"

namespace oddjobs::dust_up {
namespace {

constexpr float marker_size = 38;

/// Keeps the markers at one edge of one floor from covering each other.
class Edges {
public:
    explicit Edges(const Sight& sight) : sight_(sight) {}

    /// Draws an arrow, and returns where the marker goes. There is none for a place in view.
    std::optional<vec2> point_to(ivec2 place) {
        constexpr int hung_height = 2150;
        const benday::RingLens& lens = sight_.lens;
        if (!lens.points_of(place, 0).empty()) {
            return std::nullopt;
        }
        const int way =
            way_of(lens.ring.gap(lens.centre + static_cast<int>(lens.drift.x), place.x));
        const int earlier = counts_.at((way > 0 ? 2 : 0) + (floor_of(place) == 0 ? 0 : 1))++;
        const auto outward = static_cast<float>(way);
        const vec2 edge{lens.area.centre().x + outward * (lens.area.size.x / 2 - 12),
                        lens.level_of(static_cast<float>(floor_of(place) + hung_height))};
        Brush{sight_.brush.canvas, 0.7f}.draw("bits", "pointer", palette::white,
                                              {.at = edge, .scale = 0.7f, .squeeze = outward});
        return edge - vec2{outward * (24 + (marker_size + 2) * static_cast<float>(earlier)), 0};
    }

    void mark(ivec2 place, std::string_view icon, Colour fill) {
        if (const std::optional<vec2> centre = point_to(place)) {
            Canvas& canvas = sight_.brush.canvas;
            canvas.card(benday::centred(*centre, vec2{marker_size}),
                        {.fill = fill, .border = 2, .shadow = 0, .corner = marker_size / 2});
            canvas.icon(icon, *centre, 0.8f * marker_size);
        }
    }

private:
    const Sight& sight_;
    std::array<int, 4> counts_{};
};

} // namespace

void draw_edge_markers(const Sight& sight, const State& state, std::span<const Figure> figures,
                       benday::SeatSet seats) {
    Edges edges(sight);
    if (state.prize.is_contested()) {
        edges.mark(state.prize.at, "gnome", palette::white);
    }
    bool needs_chute = false;
    for (const Figure& figure : figures) {
        const Alien& alien = state.aliens.at(figure.seat);
        needs_chute = needs_chute || (seats[figure.seat] && 2 * alien.bag >= state.tuning.bag_size);
        if (state.conditions.is_dark) {
            continue;
        }
        if (const std::optional<vec2> centre = edges.point_to(alien.at)) {
            draw_token(sight.brush.canvas, figure, *centre, marker_size);
        }
    }
    if (needs_chute) {
        edges.mark(state.house.chute, "chute", palette::white);
    }
}

void draw_goody_captions(const Sight& sight, const State& state, const benday::Locale& locale) {
    for (const Pickup& pickup : state.pickups) {
        const std::string_view name = goody_names.at(static_cast<std::size_t>(pickup.goody));
        // A parcel may land next to a treat.
        const int height = pickup.goody < Goody::whirl ? 1450 : 1850;
        for (const vec2 point : sight.lens.points_of(pickup.at + ivec2{0, height}, cell_width)) {
            sight.brush.canvas.text(locale.text(benday::key_for("DUST_GOODY_", name)), point,
                                    benday::Align::centre, benday::outlined(18));
        }
    }
}

} // namespace oddjobs::dust_up
