#pragma once

#include "oddjobs/jobs/bin_day/pages/comic/script.hpp"
#include "oddjobs/screens/context.hpp"
#include "oddjobs/screens/pen.hpp"

namespace oddjobs::bin_day {

/// A beat's panels, which come in one after another. A picture has room for one live panel, so
/// only the one that fills a page moves, and the others are photographs.
class ComicStrip {
public:
    /// The context must outlive it.
    ComicStrip(Context& context, StoryBeat beat, bool is_in_village);

    /// Call it 60 times a second, between frames.
    void advance();

    /// Draws the panels that lie on that page.
    void draw(Pen& pen, const Rect& page);

private:
    benday::ImageRef photograph(std::size_t index);
    void draw_picture(Pen& pen, std::size_t index);
    void draw_words(Pen& pen, std::size_t index) const;

    /// From 0 to 1: how far something has come in that starts so long after its panel.
    float shown(std::size_t index, float delay) const;

    Context& context_;
    StoryBeat beat_;
    bool is_in_village_;
    std::vector<ComicPanel> panels_;
    std::vector<benday::ImageRef> photographs_;
    float pixels_per_unit_ = 0; ///< As it was last drawn.
    float seconds_ = 0;
};

} // namespace oddjobs::bin_day
