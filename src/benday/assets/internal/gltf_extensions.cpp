#include "benday/assets/internal/gltf_extensions.hpp"

#include "benday/core/text.hpp"

#include <algorithm>

namespace benday {

bool is_drawn_extension(std::string_view name) {
    constexpr std::array drawn{
        draco_extension,   emissive_extension,   glossiness_extension, instancing_extension,
        meshopt_extension, pointer_extension,    transform_extension,  transmission_extension,
        unlit_extension,   visibility_extension, webp_extension,       "KHR_mesh_quantization",
        "KHR_xmp",         "KHR_xmp_json_ld",    "MSFT_lod",           "VRM",
        "VRMC_vrm"};
    return std::ranges::count(drawn, name) > 0;
}

bool is_known_extension(std::string_view name) {
    return is_drawn_extension(name) || name == "KHR_lights_punctual" ||
           name.starts_with("KHR_materials_") || name.starts_with("VRMC_");
}

void check_required_extension(std::string_view name) {
    if (!is_known_extension(name)) {
        throw Error(
            fmt::format("it needs the extension {}, which is not supported. Export it without that",
                        excerpt(name)));
    }
}

} // namespace benday
