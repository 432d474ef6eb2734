#include "oddjobs/jobs/bin_day/scenery/internal/riverside.hpp"

#include "benday/geometry/path.hpp"
#include "oddjobs/jobs/bin_day/art/village.hpp"
#include "oddjobs/jobs/bin_day/scenery/internal/grounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace oddjobs::bin_day {
namespace {

namespace village = art::village;
using art::coat;
using benday::rgb;

/// An even number, so that on a bend one section points at the tile's far corner.
constexpr int stretches = 8;

constexpr Colour river_blue = rgb(0x3fb4f0);

/// A point of the river's cross-section, and the colour from there to the next.
struct Ledge {
    float out = 0; ///< As a share of the way from the middle to the top of the bank.
    float depth = 0;
    Colour colour;
};

constexpr std::array ledges{
    Ledge{0, river_depth, rgb(0xb8b088)},    Ledge{0.4f, river_depth - 0.2f, rgb(0xd9c690)},
    Ledge{0.7f, 1.05f, art::material::sand}, Ledge{0.93f, 0.42f, rgb(0xa8744e)},
    Ledge{0.97f, 0.12f, rgb(0x5fa848)},      Ledge{1, 0, palette::lawn}};

float depth_at(float out) {
    for (std::size_t index = 1; index < ledges.size(); ++index) {
        const Ledge& inner = ledges.at(index - 1);
        const Ledge& outer = ledges.at(index);
        if (std::abs(out) <= outer.out) {
            return std::lerp(inner.depth, outer.depth,
                             (std::abs(out) - inner.out) / (outer.out - inner.out));
        }
    }
    return 0;
}

/// A line across the river, measured from the tile's centre.
struct Section {
    vec2 middle{};
    vec2 across{}; ///< To the top of the right bank.

    vec2 at(float out) const {
        return middle + across * out;
    }

    /// Where it leaves the tile, on the right for a `side` of 1 and on the left for -1.
    vec2 end(float side) const {
        const vec2 way = across * side;
        float out = tile_size;
        for (const int axis : {0, 1}) {
            if (std::abs(way[axis]) > 0.01f) {
                out =
                    std::min(out, (std::copysign(half_tile, way[axis]) - middle[axis]) / way[axis]);
            }
        }
        return middle + way * out;
    }
};

/// The river's middle line: straight across the tile, or a quarter circle about a corner.
benday::Pose midstream(const Plot& plot, float share) {
    const vec2 in = direction(plot.river_sides[0]);
    const vec2 out = direction(plot.river_sides[1]);
    if (in == -out) {
        return {glm::mix(in, out, share) * half_tile, out};
    }
    const float cosine = std::cos(share * std::numbers::pi_v<float> / 2);
    const float sine = std::sin(share * std::numbers::pi_v<float> / 2);
    return {(in * (1 - sine) + out * (1 - cosine)) * half_tile, out * sine - in * cosine};
}

class Riverside {
public:
    explicit Riverside(const Site& site) : site_(site), plot_(site.town.plot(site.tile)) {
        for (int index = 0; index <= stretches; ++index) {
            const benday::Pose pose = midstream(plot_, static_cast<float>(index) / stretches);
            const vec2 right = benday::right_of(pose.forward);
            const bool meets_next_tile = index % stretches == 0;
            const float drift = meets_next_tile ? 0 : site.random.uniform(-0.35f, 0.35f);
            const float width = meets_next_tile ? 1 : site.random.uniform(0.92f, 1.02f);
            sections_.push_back({pose.position + right * drift, right * river_half_width * width});
        }
    }

    std::vector<Thing> build() {
        dig();
        flood();
        stock_water();
        const bool has_mill = try_mill();
        plant_banks(has_mill);
        fence();
        return std::move(things_);
    }

private:
    /// A place by how far it is along the tile's stretch of river, from 0 to 1, and across it.
    vec2 place(float along, float out) const {
        const int index = std::min(static_cast<int>(along * stretches), stretches - 1);
        return glm::mix(sections_[index].at(out), sections_[index + 1].at(out),
                        along * stretches - index);
    }

    void finish(Surface surface) {
        const Placement centre{.at = raised(site_.town.roads.centre(site_.tile))};
        things_.push_back(
            {.mesh = mesh_.build(), .transform = centre.matrix(), .surface = surface});
    }

    void dig_bank(const Section& from, const Section& to, float side) {
        for (std::size_t index = 1; index < ledges.size(); ++index) {
            const Ledge& inner = ledges.at(index - 1);
            const Ledge& outer = ledges.at(index);
            std::vector corners{raised(from.at(inner.out * side), -inner.depth),
                                raised(from.at(outer.out * side), -outer.depth),
                                raised(to.at(outer.out * side), -outer.depth),
                                raised(to.at(inner.out * side), -inner.depth)};
            if (side < 0) {
                std::ranges::reverse(corners);
            }
            mesh_.face(corners, inner.colour);
        }
        mesh_.patch({from.at(side), from.end(side), to.end(side), to.at(side)}, 0, palette::lawn);
        art::add_stripe(mesh_, from.at(side), to.at(side), 0.1f, coat,
                        art::darker(art::material::hedge, 0.45f));
    }

    void dig() {
        for (int index = 0; index < stretches; ++index) {
            for (const float side : art::both_sides) {
                dig_bank(sections_[index], sections_[index + 1], side);
                const float share = site_.random.uniform(0.3f, 0.8f);
                const Section& section = sections_[index + 1];
                if (index + 1 < stretches) {
                    const vec2 at = glm::mix(section.at(side), section.end(side), share);
                    add_tuft(mesh_, at, coat);
                    art::add_flower(mesh_, raised(at + 0.3f, coat), 0.18f,
                                    site_.random.pick(art::material::petals));
                }
            }
        }
        finish(Surface::ground);
    }

    /// The water's edges are hidden in the banks.
    void flood() {
        constexpr float edge = 0.93f;
        for (int index = 0; index < stretches; ++index) {
            const Section& from = sections_[index];
            const Section& to = sections_[index + 1];
            mesh_.patch({from.at(-edge), from.at(edge), to.at(edge), to.at(-edge)}, -water_level,
                        river_blue);
        }
        finish(Surface::water);
    }

    /// Puts props between two shares of the way out to either bank, on the bed unless at a `depth`.
    void strew(const art::Prop& prop, int count, vec2 reach, std::optional<float> depth = {}) {
        Random& random = site_.random;
        for (const float stretch : art::spread(count, 0.8f)) {
            const float along = 0.5f + stretch + random.uniform(-0.04f, 0.04f);
            const float side = random.pick(art::both_sides);
            const float out = side * random.uniform(reach.x, reach.y);
            const auto placed =
                mesh_.place({.at = raised(place(along, out), -depth.value_or(depth_at(out) + 0.1f)),
                             .yaw = random.uniform(0, 360)});
            prop.add(mesh_, random);
        }
    }

    void stock_water() {
        strew(art::props::rocks, 2, {0.1f, 0.5f});
        strew(art::props::rocks, 1, {0.62f, 0.75f});
        strew(village::water_weed, 4, {0.15f, 0.5f});
        strew(village::fish, 3, {0, 0.45f}, water_level + 0.45f);
        strew(village::lily_pads, 2, {0.45f, 0.62f}, water_level);
        strew(village::reeds, 4, {0.78f, 0.88f});
        if (site_.random.percent(20)) {
            strew(village::rowing_boat, 1, {0, 0.25f}, water_level);
        }
        finish(Surface::solid);
    }

    /// A mill stands on the far bank of a straight reach, where it hides no lane.
    bool try_mill() {
        const Heading upstream = plot_.river_sides[0];
        const bool runs_north = upstream == Heading::north || upstream == Heading::south;
        const Heading bank = runs_north ? Heading::west : Heading::north;
        if (plot_.river_sides[1] != opposite(upstream) || site_.has_street_to(bank) ||
            !site_.random.percent(45)) {
            return false;
        }
        const art::Building& mill = village::water_mill;
        const auto placed =
            mesh_.place({.at = raised(direction(bank) * (half_tile - mill.size.y / 2 - 0.4f)),
                         .yaw = yaw_of(opposite(bank))});
        mill.add(mesh_, mill, site_.random);
        finish(Surface::solid);
        return true;
    }

    /// A tree stands in the wide corner outside a bend, and bushes on narrow banks.
    void plant_banks(bool has_mill) {
        const vec2 inner_corner = direction(plot_.river_sides[0]) + direction(plot_.river_sides[1]);
        if (inner_corner != vec2{}) {
            const bool would_hide_lane = inner_corner.y > 0 && site_.has_street_to(Heading::north);
            const auto placed = mesh_.place({.at = raised(inner_corner * -4.8f)});
            (would_hide_lane ? village::sheep : art::props::tree).add(mesh_, site_.random);
        }
        strew(art::props::bush, has_mill ? 2 : 3, {1.1f, 1.15f});
        finish(Surface::solid);
    }

    /// Lanes that run beside the river are railed off from it. Bridges have their parapets.
    void fence() {
        for (const Heading side : benday::all_headings) {
            if (site_.has_street_to(side) && std::ranges::count(plot_.river_sides, side) == 0) {
                const auto on_edge = mesh_.place(
                    {.at = raised(direction(side) * (half_tile - 0.3f)), .yaw = yaw_of(side)});
                art::add_barrier(mesh_, art::Barrier::rails, -half_tile, half_tile);
                finish(Surface::solid);
            }
        }
    }

    const Site& site_;
    const Plot& plot_;
    std::vector<Section> sections_;
    MeshBuilder mesh_;
    std::vector<Thing> things_;
};

} // namespace

std::vector<Thing> build_riverside(const Site& site) {
    return Riverside(site).build();
}

} // namespace oddjobs::bin_day
