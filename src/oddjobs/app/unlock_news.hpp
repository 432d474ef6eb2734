#pragma once

#include "oddjobs/screens/context.hpp"

#include <set>

namespace oddjobs {

/// Shows and names each ware as play earns it.
class UnlockNews {
public:
    /// What the save owns by now is no news.
    explicit UnlockNews(const Save& save);

    /// Call it between frames.
    void update(Context& context);

private:
    std::set<Ware> owned_;
};

} // namespace oddjobs
