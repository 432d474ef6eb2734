#pragma once

#include "benday/app/menu.hpp"
#include "benday/ui/view.hpp"
#include "oddjobs/book/workshop/editor_key.hpp"
#include "oddjobs/jobs/bag_drop/editor/draft.hpp"

namespace oddjobs::bag_drop {

/// The order of the bags, which is edited as a line of text is: keys put a bag at the caret, or
/// take away the one before it, or give it to the other feeder.
class OrderPanel {
public:
    /// The draft must outlive it.
    explicit OrderPanel(Draft& draft);

    void draw(const benday::Frame& frame, Menu& menu, const benday::Rect& area);

private:
    void draw_keys(benday::Canvas& canvas, Menu& menu, vec2 corner);
    void draw_order(const benday::Frame& frame, Menu& menu, const benday::Rect& room);
    void enlist(benday::Canvas& canvas, Menu& menu, const benday::Rect& cell, int caret);
    int bag_count() const;

    Draft& draft_;
    int bags_after_caret_ = 0;
};

} // namespace oddjobs::bag_drop
