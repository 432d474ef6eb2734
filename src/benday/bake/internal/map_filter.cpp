#include "benday/bake/internal/map_baker.hpp"

#include <algorithm>
#include <limits>

namespace benday {
namespace {

/// One chart's texels, within those of the whole picture.
class ChartTexels {
public:
    ChartTexels(std::vector<Gathered>& texels, ivec2 picture, const Chart& chart)
        : texels_(texels), picture_(picture), chart_(chart) {}

    void smooth() {
        change_all(find(true));
    }

    /// Grows what is known, a ring at a time. A chart that is wholly buried stays empty.
    void dilate(int most_rings = std::numeric_limits<int>::max()) {
        std::vector<ivec2> ring = find(false);
        for (int rings = 0; rings < most_rings && !ring.empty(); ++rings) {
            change_all(ring);
            ring = gaps_beside(ring);
        }
    }

    /// Gives what is still empty the openness that it saw, if that was measured.
    void fill_buried() {
        for (const ivec2 place : find(false)) {
            if (const std::optional<float> open =
                    texels_[texel_number(place, picture_)].buried_openness) {
                at(place) = glm::vec4{vec3{*open}, 1};
            }
        }
    }

private:
    using Light = std::optional<glm::vec4>;

    Light& at(ivec2 place) const {
        return texels_[texel_number(place, picture_)].light;
    }

    std::vector<ivec2> find(bool known) const {
        std::vector<ivec2> places;
        for (int y = 0; y < chart_.size.y; ++y) {
            for (int x = 0; x < chart_.size.x; ++x) {
                const ivec2 place = chart_.corner + ivec2{x, y};
                if (at(place).has_value() == known) {
                    places.push_back(place);
                }
            }
        }
        return places;
    }

    /// Visits the three by three about a place, as far as they are in the chart.
    template <typename Visit>
    void visit_around(ivec2 place, const Visit& visit) const {
        const ivec2 low = glm::max(place - 1, chart_.corner);
        const ivec2 high = glm::min(place + 1, chart_.corner + chart_.size - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                visit(ivec2{x, y});
            }
        }
    }

    Light mean_around(ivec2 place) const {
        glm::vec4 sum{};
        float count = 0;
        visit_around(place, [&](ivec2 near) {
            if (const Light& texel = at(near)) {
                sum += *texel;
                ++count;
            }
        });
        return count > 0 ? Light(sum / count) : std::nullopt;
    }

    /// All at once, so that the order of the places does not show.
    void change_all(const std::vector<ivec2>& places) {
        std::vector<Light> means;
        means.reserve(places.size());
        for (const ivec2 place : places) {
            means.push_back(mean_around(place));
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            at(places[index]) = means[index];
        }
    }

    std::vector<ivec2> gaps_beside(const std::vector<ivec2>& places) const {
        std::vector<ivec2> gaps;
        for (const ivec2 place : places) {
            visit_around(place, [&](ivec2 near) {
                if (at(place) && !at(near)) {
                    gaps.push_back(near);
                }
            });
        }
        std::ranges::sort(gaps, {}, [&](ivec2 gap) { return texel_number(gap, picture_); });
        gaps.erase(std::ranges::unique(gaps).begin(), gaps.end());
        return gaps;
    }

    std::vector<Gathered>& texels_;
    ivec2 picture_;
    Chart chart_;
};

} // namespace

Image filter_and_dilate(const Atlas& atlas, std::vector<Gathered> texels) {
    for (const Chart& chart : atlas.charts) {
        ChartTexels region(texels, atlas.size, chart);
        region.smooth();
        // Light reaches just far enough under a solid to keep its darkness from showing beside it.
        constexpr int rings_under_solids = 2;
        region.dilate(rings_under_solids);
        region.fill_buried();
        region.dilate();
    }
    constexpr glm::vec4 unknown{0.7f, 0.7f, 0.7f, 1};
    Image image{.size = atlas.size};
    image.pixels.reserve(texels.size());
    for (const Gathered& texel : texels) {
        const glm::vec4 channels = texel.light.value_or(unknown);
        Colour& pixel = image.pixels.emplace_back(to_colour(channels));
        pixel = with_opacity(pixel, channels.a);
    }
    return image;
}

} // namespace benday
