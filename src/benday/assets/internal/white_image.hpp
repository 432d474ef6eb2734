#pragma once

#include "benday/assets/image.hpp"

namespace benday {

/// One white texel, for what must be multiplied by a picture and has none.
inline const ImageRef& white_image() {
    static const auto white = std::make_shared<const Image>(Image{{1, 1}, {rgb(0xffffff)}});
    return white;
}

} // namespace benday
