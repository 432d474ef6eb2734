#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/board/brush.hpp"

namespace oddjobs::bag_drop {

/// The keys down the editor's side, which choose what the brush does and in which colour.
class BrushPanel {
public:
    static constexpr float width = 172;

    /// The brush must outlive it.
    explicit BrushPanel(Brush& brush);

    /// Chooses the next tool, or the one before.
    void step_tool(int step);

    /// The locale's key for what a control of the menu does, or else for what the brush does.
    std::string help_key(std::string_view focus) const;

    void draw(const benday::Frame& frame, Menu& menu, const benday::Rect& area);

private:
    Piece part_of(Kind kind) const;
    void choose(int tool);
    void draw_hues(const benday::Frame& frame, Menu& menu, vec2 first);

    Brush& brush_;
    int tool_ = 0;
    Hue hue_ = Hue::red;         ///< For a plate or a wired gate it stands for a wire.
    Hue hue_before_ = Hue::blue; ///< A tagger changes this one to `hue_`.
};

} // namespace oddjobs::bag_drop
