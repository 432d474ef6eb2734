#include "benday/bake/bake.hpp"

#include "benday/bake/internal/map_baker.hpp"
#include "benday/bake/internal/posix_workers.hpp"
#include "benday/core/assert.hpp"
#include "benday/geometry/internal/texels.hpp"

#include <algorithm>
#include <limits>

namespace benday {
namespace {

/// The part of the whole bake that one piece is.
struct ProgressRange {
    float start = 0;
    float length = 1;
};

float area_of(const BakeOrder::Piece& piece) {
    return static_cast<float>(piece.atlas.size.x) * static_cast<float>(piece.atlas.size.y);
}

/// In the texels' order.
std::vector<Gathered> gather_all(const Gatherer& gatherer, const BakeOrder::Piece& piece,
                                 std::span<const Texel> texels, ProgressRange range,
                                 BakeWatch& watch) {
    constexpr std::size_t batch_size = 256;
    std::vector<Gathered> gathered(texels.size());
    std::atomic<std::size_t> next = 0;
    work_on_all_cores([&] {
        for (std::size_t first = next.fetch_add(batch_size);
             first < texels.size() && !watch.is_called_off; first = next.fetch_add(batch_size)) {
            const float share = static_cast<float>(first) / static_cast<float>(texels.size());
            watch.progress = range.start + range.length * share;
            for (std::size_t index = first; index < std::min(first + batch_size, texels.size());
                 ++index) {
                gathered[index] = gatherer.gather(piece, texels[index]);
            }
        }
    });
    return gathered;
}

/// For each chart, the mean over those of the texels that are in it.
std::vector<float> openness_of_charts(const Atlas& atlas, std::span<const Texel> texels,
                                      std::span<const Gathered> map) {
    std::vector<float> sums(atlas.charts.size());
    std::vector<float> counts(atlas.charts.size());
    for (std::size_t index = 0; index < texels.size(); ++index) {
        sums[texels[index].chart] += map[index].openness();
        ++counts[texels[index].chart];
    }
    for (std::size_t chart = 0; chart < sums.size(); ++chart) {
        sums[chart] /= std::max(counts[chart], 1.0f);
    }
    return sums;
}

/// Both sides of a two-sided sheet show the same texels. They hold its front, unless that is shut
/// in and its back is far more open, as that of a poster which faces its wall.
void take_open_sides(const Gatherer& gatherer, const BakeOrder::Piece& piece,
                     const PartSurfaces& surfaces, std::span<const Texel> texels,
                     std::span<Gathered> gathered, BakeWatch& watch) {
    constexpr float far_more = 2.5f;
    const std::vector<float> fronts = openness_of_charts(piece.atlas, texels, gathered);
    std::vector<Texel> turned;
    std::vector<std::size_t> sources;
    for (std::size_t index = 0; index < texels.size(); ++index) {
        if (surfaces.is_two_sided(texels[index].triangle) &&
            far_more * fronts[texels[index].chart] < 1) {
            Texel& texel = turned.emplace_back(texels[index]);
            texel.normal = -texel.normal;
            texel.face = -texel.face;
            sources.push_back(index);
        }
    }
    const std::vector<Gathered> behind =
        gather_all(gatherer, piece, turned, {watch.progress, 0}, watch);
    const std::vector<float> backs = openness_of_charts(piece.atlas, turned, behind);
    for (std::size_t index = 0; index < turned.size(); ++index) {
        if (backs[turned[index].chart] > far_more * fronts[turned[index].chart]) {
            gathered[sources[index]] = behind[index];
        }
    }
}

/// Row by row over the whole atlas.
std::vector<Gathered> laid_out(const Atlas& atlas, std::span<const Texel> texels,
                               std::span<const Gathered> gathered) {
    std::vector<Gathered> map(static_cast<std::size_t>(atlas.size.x) * atlas.size.y);
    for (std::size_t index = 0; index < texels.size(); ++index) {
        map[texel_number(texels[index].at, atlas.size)] = gathered[index];
    }
    return map;
}

/// Also checks the order.
float whole_area_of(const BakeOrder& order) {
    BENDAY_ASSERT(order.rays > 0);
    BENDAY_ASSERT(std::ranges::count(order.bystanders, nullptr) == 0);
    float area = 0;
    for (const BakeOrder::Piece& piece : order.pieces) {
        BENDAY_ASSERT(piece.atlas.mesh != nullptr);
        BENDAY_ASSERT(piece.atlas.mesh->uvs.size() >= piece.atlas.mesh->vertices.size());
        area += area_of(piece);
    }
    return area;
}

} // namespace

MapBaker::MapBaker(const BakeOrder& order, const PartSurfaces* surfaces, BakeWatch& watch)
    : order_(order), surfaces_(surfaces), watch_(watch), whole_area_(whole_area_of(order)),
      gatherer_(order, surfaces) {}

std::optional<std::vector<Image>> MapBaker::step(std::size_t most_texels) {
    if (watch_.is_called_off) {
        return std::vector<Image>{};
    }
    if (maps_.size() == order_.pieces.size()) {
        watch_.progress = 1;
        return std::move(maps_);
    }
    const BakeOrder::Piece& piece = order_.pieces[maps_.size()];
    if (gathered_.empty()) {
        texels_ = texels_of(piece.atlas);
    }
    const std::size_t done = gathered_.size();
    const std::span next =
        std::span(texels_).subspan(done, std::min(most_texels, texels_.size() - done));
    const float per_texel =
        area_of(piece) / whole_area_ / static_cast<float>(std::max<std::size_t>(texels_.size(), 1));
    const ProgressRange range{done_share_ + per_texel * static_cast<float>(done),
                              per_texel * static_cast<float>(next.size())};
    std::ranges::move(gather_all(gatherer_, piece, next, range, watch_),
                      std::back_inserter(gathered_));
    if (gathered_.size() == texels_.size() && !watch_.is_called_off) {
        finish_piece(piece);
    }
    return std::nullopt;
}

void MapBaker::finish_piece(const BakeOrder::Piece& piece) {
    if (surfaces_ != nullptr) {
        take_open_sides(gatherer_, piece, *surfaces_, texels_, gathered_, watch_);
    }
    maps_.push_back(filter_and_dilate(piece.atlas, laid_out(piece.atlas, texels_, gathered_)));
    gathered_.clear();
    done_share_ += area_of(piece) / whole_area_;
}

std::vector<Image> bake_maps(const BakeOrder& order, const PartSurfaces* surfaces,
                             BakeWatch& watch) {
    MapBaker baker(order, surfaces, watch);
    while (true) {
        if (std::optional<std::vector<Image>> maps =
                baker.step(std::numeric_limits<std::size_t>::max())) {
            return std::move(*maps);
        }
    }
}

std::vector<Image> bake(const BakeOrder& order, BakeWatch& watch) {
    return bake_maps(order, nullptr, watch);
}

std::vector<Image> bake(const BakeOrder& order) {
    BakeWatch unwatched;
    return bake(order, unwatched);
}

} // namespace benday
