#pragma once

#include "benday/assets/internal/gltf.hpp"

namespace benday {

constexpr const char* draco_extension = "KHR_draco_mesh_compression";
constexpr const char* emissive_extension = "KHR_materials_emissive_strength";
constexpr const char* glossiness_extension = "KHR_materials_pbrSpecularGlossiness";
constexpr const char* instancing_extension = "EXT_mesh_gpu_instancing";
constexpr const char* meshopt_extension = "EXT_meshopt_compression";
constexpr const char* pointer_extension = "KHR_animation_pointer";
constexpr const char* transform_extension = "KHR_texture_transform";
constexpr const char* transmission_extension = "KHR_materials_transmission";
constexpr const char* unlit_extension = "KHR_materials_unlit";
constexpr const char* visibility_extension = "KHR_node_visibility";
constexpr const char* webp_extension = "EXT_texture_webp";

/// Whether the picture shows all that the extension asks for.
bool is_drawn_extension(std::string_view name);

/// Whether the extension is known to point into no mesh data, and so stays true when that changes.
bool is_known_extension(std::string_view name);

/// Throws `Error` if a model that needs the extension cannot be drawn.
void check_required_extension(std::string_view name);

/// Unpacks Draco and meshopt data, and drops their extensions. Throws `Error` if it is damaged.
void decompress(Gltf& gltf);

} // namespace benday
