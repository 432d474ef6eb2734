#pragma once

#include "benday/render/internal/program.hpp"
#include "benday/render/internal/shot.hpp"
#include "benday/render/internal/target.hpp"

namespace benday {

/// What has been drawn where a see-through surface is about to be, for shaders built on
/// beneath.glsl.
class Beneath {
public:
    /// Copies the parts of the shot where things with that surface show, of which there must be
    /// some, and a margin of so many pixels round each. Leaves the shot's area bound.
    Beneath(const Shot& shot, Target& target, Surface surface, float margin);

    /// Copies all of the shot.
    Beneath(const Shot& shot, Target& target);

    void set(Program& program) const;

private:
    const Snapshot* copy_ = nullptr;
    Pixels copied_; ///< The whole shot, of which only some parts are up to date.
    mat4 pixel_to_world_;
};

bool shows_any(const Shot& shot, Surface surface);

} // namespace benday
