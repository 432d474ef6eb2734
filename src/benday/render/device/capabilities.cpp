#include "benday/render/device/capabilities.hpp"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace benday {

Capabilities query_capabilities() {
    constexpr std::array software{"llvmpipe", "softpipe", "SwiftShader", "Software",
                                  "Basic Render Driver"};
    const std::string_view driver = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const auto is_named = [&](const char* name) {
        return driver.find(name) != std::string_view::npos;
    };
    Capabilities found{.dialect = epoxy_is_desktop_gl() ? Dialect::desktop : Dialect::es,
                       .is_software = std::ranges::any_of(software, is_named)};
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &found.largest_texture);
    glGetIntegerv(GL_MAX_SAMPLES, &found.most_samples);
    return found;
}

} // namespace benday
