#pragma once

#include "benday/ui/view.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace benday {

/// A view that is `view` in every way, but calls each of the drawings after it has drawn a frame.
std::unique_ptr<View> with_drawings(std::unique_ptr<View> view,
                                    std::vector<std::function<void(const Frame&)>> drawings);

} // namespace benday
