#pragma once

#include "benday/assets/image.hpp"
#include "benday/geometry/tile_revisions.hpp"

#include <memory>
#include <vector>

namespace benday {

/// An image whose pixels may change. The renderer uploads only the tiles that have changed.
/// It is all inline, so that `benday::paint` can make one without linking the importers.
class LiveImage {
public:
    /// Every pixel starts transparent.
    explicit LiveImage(ivec2 size)
        : revisions_(size),
          image_{size, std::vector<Colour>(static_cast<std::size_t>(size.x) * size.y)} {}

    void set(ivec2 at, Colour colour) {
        Colour& pixel = image_.pixels[static_cast<std::size_t>(at.y) * image_.size.x + at.x];
        if (pixel != colour) {
            pixel = colour;
            revisions_.touch(at);
        }
    }

    const Image& image() const {
        return image_;
    }

    const TileRevisions& revisions() const {
        return revisions_;
    }

private:
    TileRevisions revisions_;
    Image image_;
};

using LiveImageRef = std::shared_ptr<const LiveImage>;

} // namespace benday
