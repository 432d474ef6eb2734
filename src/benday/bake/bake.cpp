#include "benday/bake/bake.hpp"

#include "benday/bake/internal/posix_workers.hpp"
#include "benday/bake/internal/retouch.hpp"
#include "benday/geometry/internal/texels.hpp"

#include <algorithm>

namespace benday {
namespace {

/// The part of the whole bake that one piece is.
struct Stretch {
    float start = 0;
    float length = 1;
};

float area_of(const BakeOrder::Piece& piece) {
    return static_cast<float>(piece.atlas.size.x) * static_cast<float>(piece.atlas.size.y);
}

std::vector<Gathered> gather_all(const Gatherer& gatherer, const BakeOrder::Piece& piece,
                                 Stretch stretch, BakeWatch& watch) {
    constexpr std::size_t handful = 256;
    const ivec2 size = piece.atlas.size;
    const std::vector<Texel> texels = texels_of(piece.atlas);
    std::vector<Gathered> gathered(static_cast<std::size_t>(size.x) * size.y);
    std::atomic<std::size_t> next = 0;
    work_on_all_cores([&] {
        for (std::size_t first = next.fetch_add(handful);
             first < texels.size() && !watch.is_called_off; first = next.fetch_add(handful)) {
            const float share = static_cast<float>(first) / static_cast<float>(texels.size());
            watch.progress = stretch.start + stretch.length * share;
            const std::size_t count = std::min(handful, texels.size() - first);
            for (const Texel& texel : std::span(texels).subspan(first, count)) {
                gathered[texel_number(texel.at, size)] = gatherer.gather(piece, texel);
            }
        }
    });
    return gathered;
}

} // namespace

std::vector<Image> bake(const BakeOrder& order, BakeWatch& watch) {
    float whole_area = 0;
    for (const BakeOrder::Piece& piece : order.pieces) {
        whole_area += area_of(piece);
    }
    const Gatherer gatherer(order);
    std::vector<Image> maps;
    Stretch stretch;
    for (const BakeOrder::Piece& piece : order.pieces) {
        stretch.length = area_of(piece) / whole_area;
        std::vector<Gathered> gathered = gather_all(gatherer, piece, stretch, watch);
        if (watch.is_called_off) {
            return {};
        }
        maps.push_back(retouch(piece.atlas, std::move(gathered)));
        stretch.start += stretch.length;
    }
    watch.progress = 1;
    return maps;
}

std::vector<Image> bake(const BakeOrder& order) {
    BakeWatch unwatched;
    return bake(order, unwatched);
}

} // namespace benday
