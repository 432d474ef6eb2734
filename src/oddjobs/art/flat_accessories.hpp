#pragma once

#include "benday/ui/view.hpp"

namespace oddjobs::art {

/// Where a flat character has its features, in the canvas's units as they are.
struct FlatMarks {
    struct Eye {
        benday::vec2 at{};
        float radius = 0;
    };

    std::vector<Eye> eyes;
    benday::vec2 nose{};
    benday::vec2 collar{};
    benday::vec2 crown{}; ///< Where the middle of a hat's brim goes.
    float size = 1;       ///< 1 suits a head that is 60 units wide.
    bool has_hat = false; ///< Of its job's own, which it keeps.
};

/// A player's hat and face, and a bow tie in their colour. `zoom` is as in `benday::Drawing`.
void draw_accessories(benday::Canvas& canvas, const benday::Costume& costume,
                      const FlatMarks& marks, float zoom);

} // namespace oddjobs::art
