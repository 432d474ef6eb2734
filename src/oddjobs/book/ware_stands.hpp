#pragma once

#include "oddjobs/book/job_pages.hpp"
#include "oddjobs/career/wares.hpp"

#include <map>

namespace oddjobs {

/// Shows any ware of any rack.
class WareStands {
public:
    /// The context must outlive it.
    explicit WareStands(Context& context);

    void draw(const benday::Frame& frame, Ware ware, float seconds) const;
    /// Call it between frames.
    benday::ImageRef photograph(Ware ware, vec2 pixels) const;

private:
    Context& context_;
    std::map<std::string_view, WareStand> stands_; ///< By rack.
};

std::string name_of(const benday::Locale& locale, Ware ware);

} // namespace oddjobs
