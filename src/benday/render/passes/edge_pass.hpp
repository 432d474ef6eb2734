#pragma once

#include "benday/render/device/target.hpp"
#include "benday/render/passes/render_view.hpp"

#include <functional>

namespace benday {

/// Inks the steps in a view's depth.
class EdgePass {
public:
    /// Shaders cannot read the depth of a target with several samples. For one of those, the depth
    /// is drawn again into a target of the pass's own, at twice the size unless that is large
    /// already. `draw_scattered` then adds what is not among the view's things. Leaves the view's
    /// area of the target bound.
    void draw(Gpu& gpu, const RenderView& view, Target& target,
              const std::function<void()>& draw_scattered);

    /// Gives its own target's memory back.
    void release();

private:
    std::optional<Target> depth_;
};

} // namespace benday
