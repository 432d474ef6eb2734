#pragma once

#include "benday/render/internal/drawable.hpp"

#include <set>

namespace benday {

/// Follows a shadow map's casters from frame to frame, and decides which of them a kept map holds.
class StillCasters {
public:
    struct Split {
        std::optional<Drawables> redrawn; ///< If set, the kept map is to be drawn anew, of these.
        Drawables moving;                 ///< All that the kept map does not hold.
    };

    /// `has_map_moved` says that what the kept map holds is of no more use.
    Split split(DrawableSpan casters, bool has_map_moved);

private:
    /// A mesh in one place.
    struct Stance {
        std::uint64_t mesh = 0;
        std::array<std::uint32_t, 16> transform_bits{};

        auto operator<=>(const Stance&) const = default;
    };

    std::map<Stance, int> frames_still_;
    std::set<Stance> kept_;
};

} // namespace benday
