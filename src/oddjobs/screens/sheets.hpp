#pragma once

#include "oddjobs/screens/pen.hpp"

#include <cstddef>
#include <functional>
#include <ranges>

namespace oddjobs {

/// Shows a list that is too long for its page a sheet at a time.
class Sheets {
public:
    explicit Sheets(int items_to_a_sheet);

    /// The list's indices that are on the open sheet. If the list has shrunk, that is the last.
    std::ranges::iota_view<int, int> shown(std::size_t items);
    /// Where on its sheet an item is.
    int place_of(int index) const;
    void rewind();

    /// The stepper that turns them, if the list that was last shown has more than one.
    void draw(Pen& pen, const Rect& area, const std::function<void()>& turned = {});

private:
    int items_to_a_sheet_;
    int count_ = 1;
    int open_ = 0;
};

} // namespace oddjobs
