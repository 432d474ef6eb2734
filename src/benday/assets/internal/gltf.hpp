#pragma once

#include "benday/assets/image.hpp"
#include "benday/assets/model_pose.hpp"
#include "benday/core/error.hpp"
#include "benday/core/report.hpp"

// The kit finds files and decodes pictures itself.
#define TINYGLTF_NO_FS
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <span>

namespace benday {

/// Every model is read into this form, whatever its format. Nothing in it is compressed, and each
/// image holds the bytes of its file, or none if that is missing.
using Gltf = tinygltf::Model;

/// Throws `Error` if the file names one that it does not have.
template <typename Items>
auto& item(Items& items, int index, std::string_view kind) {
    if (index < 0 || index >= std::ssize(items)) {
        throw Error(fmt::format("it names {} {}, which is not there", kind, index));
    }
    return items[index];
}

/// Appends an item, and returns its index.
template <typename Item>
int add_item(std::vector<Item>& items, Item added) {
    items.push_back(std::move(added));
    return static_cast<int>(items.size()) - 1;
}

template <typename Item>
std::string_view as_bytes(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

/// glTF lays data out in words of four bytes.
constexpr std::size_t padded_to_words(std::size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

// Extensions are loose values. What is missing, or of another kind, gives null or the fallback.
const tinygltf::Value& member(const tinygltf::ExtensionMap& members, const std::string& name);
const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name);
float number_or(const tinygltf::Value& value, float fallback);
int index_or(const tinygltf::Value& value, int fallback = -1);
std::string text_of(const tinygltf::Value& value);
std::vector<double> numbers_of(const tinygltf::Value& list);
tinygltf::Value to_value(const std::vector<double>& numbers);

template <int Length, typename Number>
glm::vec<Length, Number> vector_or(const std::vector<double>& numbers,
                                   glm::vec<Length, Number> fallback) {
    for (int index = 0; index < Length && numbers.size() == Length; ++index) {
        fallback[index] = static_cast<Number>(numbers[index]);
    }
    return fallback;
}

/// Adds the name to `extensionsUsed`, once.
void use_extension(Gltf& gltf, const std::string& name);
void forget_extension(Gltf& gltf, const std::string& name);

/// Throws `Error` if the view reaches past its buffer.
std::string_view bytes_in_view(const Gltf& gltf, int view);

/// These copy the bytes into the last buffer, and return the new item's index. Views of that
/// buffer's bytes from before do not last.
int add_view(Gltf& gltf, std::string_view bytes);
int add_accessor(Gltf& gltf, std::string_view packed, int type,
                 int component_type = TINYGLTF_COMPONENT_TYPE_FLOAT);
int add_indices(Gltf& gltf, const std::vector<std::uint32_t>& indices);

int add_image(Gltf& gltf, std::string_view file_bytes, const std::string& name);

/// Throws `Error` if it is missing or damaged.
Image decode_gltf_image(const Gltf& gltf, int index);

/// A texture with the sampling of `like`, whose own image is not looked at.
int add_texture(Gltf& gltf, int image, const Texture& like);

/// Puts the pose's translation, rotation and scale on the node.
void place_node(tinygltf::Node& node, const NodePose& pose);

/// JSON holds only UTF-8, so other bytes are replaced.
std::string valid_text(const std::string& text);

/// glTF holds factors and vertex colours as linear light. Alpha is the same in both.
Colour from_linear(glm::vec4 light);
glm::vec4 to_linear(Colour colour);

/// The bytes of a binary glTF file, with the images embedded and no data that nothing uses.
std::string write_glb(Gltf gltf);

/// Moves each UV set from `TEXCOORD_1` on up by one, and has the materials follow, so that the
/// first can be written over. A set that only an occlusion map uses is left to be.
void free_second_uv_set(Gltf& gltf);

// tinygltf drops nulls and empty lists from loose values, and cuts whole numbers to 32 bits. So all
// `extras`, the extensions of the whole file, and such values within other extensions pass through
// it as text. So do the fields of skins and samplers that it does not write.

/// Call it before tinygltf reads the document.
void wrap_loose_values(Report& document);

/// Call it on what tinygltf has written. It also mends what that writes wrongly.
void unwrap_loose_values(Report& document);

} // namespace benday
