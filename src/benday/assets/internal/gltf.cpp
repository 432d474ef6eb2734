#include "benday/assets/internal/gltf.hpp"

#include <glib.h>
#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace benday {
namespace {

const tinygltf::Value& no_value() {
    static const tinygltf::Value none;
    return none;
}

int to_gltf(Wrap wrap) {
    constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                               TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
    return wraps.at(static_cast<std::size_t>(wrap));
}

int to_gltf(Minify minify) {
    constexpr std::array filters{TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR,
                                 TINYGLTF_TEXTURE_FILTER_LINEAR, TINYGLTF_TEXTURE_FILTER_NEAREST};
    return filters.at(static_cast<std::size_t>(minify));
}

} // namespace

const tinygltf::Value& member(const tinygltf::ExtensionMap& members, const std::string& name) {
    const auto found = members.find(name);
    return found == members.end() ? no_value() : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name) {
    return object.IsObject() ? object.Get(name) : no_value();
}

float number_or(const tinygltf::Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

int index_or(const tinygltf::Value& value, int fallback) {
    return value.IsNumber() ? value.GetNumberAsInt() : fallback;
}

std::string text_of(const tinygltf::Value& value) {
    return value.IsString() ? value.Get<std::string>() : "";
}

std::vector<double> numbers_of(const tinygltf::Value& list) {
    std::vector<double> numbers;
    for (const tinygltf::Value& value : list.Get<tinygltf::Value::Array>()) {
        numbers.push_back(value.GetNumberAsDouble());
    }
    return numbers;
}

tinygltf::Value to_value(const std::vector<double>& numbers) {
    return tinygltf::Value(tinygltf::Value::Array(numbers.begin(), numbers.end()));
}

void use_extension(Gltf& gltf, const std::string& name) {
    if (std::ranges::count(gltf.extensionsUsed, name) == 0) {
        gltf.extensionsUsed.push_back(name);
    }
}

void forget_extension(Gltf& gltf, const std::string& name) {
    std::erase(gltf.extensionsUsed, name);
    std::erase(gltf.extensionsRequired, name);
}

std::string_view bytes_in_view(const Gltf& gltf, int view) {
    const tinygltf::BufferView& part = item(gltf.bufferViews, view, "buffer view");
    const std::string_view whole = as_bytes(item(gltf.buffers, part.buffer, "buffer").data);
    if (part.byteOffset > whole.size() || part.byteLength > whole.size() - part.byteOffset) {
        throw Error(fmt::format("buffer view {} reaches past the end of its buffer", view));
    }
    return whole.substr(part.byteOffset, part.byteLength);
}

int add_view(Gltf& gltf, std::string_view bytes) {
    if (gltf.buffers.empty()) {
        gltf.buffers.emplace_back();
    }
    std::vector<unsigned char>& data = gltf.buffers.back().data;
    data.resize(padded_to_words(data.size()));
    tinygltf::BufferView view;
    view.buffer = static_cast<int>(gltf.buffers.size()) - 1;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    data.insert(data.end(), bytes.begin(), bytes.end());
    return add_item(gltf.bufferViews, std::move(view));
}

int add_accessor(Gltf& gltf, std::string_view packed, int type, int component_type) {
    tinygltf::Accessor accessor;
    accessor.bufferView = add_view(gltf, packed);
    accessor.type = type;
    accessor.componentType = component_type;
    accessor.count = packed.size() / tinygltf::GetNumComponentsInType(type) /
                     tinygltf::GetComponentSizeInBytes(component_type);
    return add_item(gltf.accessors, std::move(accessor));
}

int add_indices(Gltf& gltf, const std::vector<std::uint32_t>& indices) {
    // The largest number of a type is not allowed as an index.
    if (!indices.empty() && std::ranges::max(indices) < std::numeric_limits<std::uint16_t>::max()) {
        return add_accessor(gltf,
                            as_bytes(std::vector<std::uint16_t>(indices.begin(), indices.end())),
                            TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
    }
    return add_accessor(gltf, as_bytes(indices), TINYGLTF_TYPE_SCALAR,
                        TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
}

int add_image(Gltf& gltf, std::string_view file_bytes, const std::string& name) {
    tinygltf::Image image;
    image.name = name;
    image.image.assign(file_bytes.begin(), file_bytes.end());
    return add_item(gltf.images, std::move(image));
}

Image decode_gltf_image(const Gltf& gltf, int index) {
    const tinygltf::Image& image = item(gltf.images, index, "image");
    const std::string name = image.uri.empty() ? fmt::format("image {}", index) : image.uri;
    if (image.image.empty()) {
        throw Error(fmt::format("its texture \"{}\" is missing", name));
    }
    return decode_image(as_bytes(image.image), name);
}

int add_texture(Gltf& gltf, int image, const Texture& like) {
    tinygltf::Sampler sampler;
    sampler.wrapS = to_gltf(like.wrap[0]);
    sampler.wrapT = to_gltf(like.wrap[1]);
    sampler.magFilter =
        like.is_smooth ? TINYGLTF_TEXTURE_FILTER_LINEAR : TINYGLTF_TEXTURE_FILTER_NEAREST;
    sampler.minFilter = to_gltf(like.minify);
    tinygltf::Texture texture;
    texture.source = image;
    texture.sampler = add_item(gltf.samplers, std::move(sampler));
    return add_item(gltf.textures, std::move(texture));
}

void place_node(tinygltf::Node& node, const NodePose& pose) {
    node.translation = {pose.translation.x, pose.translation.y, pose.translation.z};
    node.rotation = {pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w};
    node.scale = {pose.scale.x, pose.scale.y, pose.scale.z};
}

std::string valid_text(const std::string& text) {
    const std::unique_ptr<char, decltype(&g_free)> valid(g_utf8_make_valid(text.c_str(), -1),
                                                         g_free);
    return valid.get();
}

Colour from_linear(glm::vec4 light) {
    return with_opacity(to_colour(glm::convertLinearToSRGB(vec3{light})),
                        glm::clamp(light.a, 0.0f, 1.0f));
}

glm::vec4 to_linear(Colour colour) {
    const glm::vec4 shares =
        glm::vec4{colour.red, colour.green, colour.blue, colour.alpha} / 255.0f;
    return glm::min(glm::convertSRGBToLinear(shares), 1.0f);
}

} // namespace benday
