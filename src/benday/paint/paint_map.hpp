#pragma once

#include "benday/assets/live_image.hpp"
#include "benday/core/fields.hpp"
#include "benday/paint/paintable.hpp"

#include <array>
#include <string>

namespace benday {

/// Whose paint lies on each texel of a `Paintable`, for two teams. It needs no OpenGL.
class PaintMap {
public:
    static constexpr int bare = -1;
    using Counts = std::array<int, 2>;

    /// All of the paint, as a plain value.
    struct Coverage {
        std::string owners; ///< For each texel, its team's number plus one.
        Counts score{};

        BENDAY_FIELDS(owners, score);
    };

    explicit PaintMap(std::shared_ptr<const Paintable> surface);

    const Paintable& surface() const;

    /// Paints a disc of so many metres' radius, as far as its chart goes. Returns the scoring
    /// texels that the team has gained.
    int dab(const Paintable::Spot& spot, float radius, int team);

    /// 0, 1 or `bare`.
    int team_at(ivec2 texel) const;

    /// Each team's scoring texels. The first is kept up texel by texel, and the second counts.
    Counts score() const;
    Counts count_afresh() const;

    const TileRevisions& revisions() const;
    std::uint64_t hash() const;

    /// For snapshots. The second touches the revisions of the tiles that it changes, and throws
    /// `Error` for the coverage of another surface.
    const Coverage& state() const;
    void set_state(Coverage coverage);

private:
    std::shared_ptr<const Paintable> surface_;
    ivec2 size_;
    Coverage coverage_;
    TileRevisions revisions_;
};

} // namespace benday
