#pragma once

#include "benday/assets/model.hpp"
#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace benday::model_tests {

using Json = nlohmann::json;
using namespace nlohmann::literals;

constexpr Colour blue = rgb(0x0000ff);

template <typename Item>
std::string bytes_of(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

/// Writes a glTF file by hand, with none of the kit's code. It starts with one node, whose mesh is
/// a square of side 1 that faces +z, and whose corners are also their UVs.
class GltfDraft {
public:
    GltfDraft() {
        json["meshes"][0]["primitives"][0] = {
            {"mode", 5},
            {"attributes",
             {{"POSITION", floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0})},
              {"NORMAL", floats("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1})},
              {"TEXCOORD_0", floats("VEC2", {0, 0, 1, 0, 0, 1, 1, 1})}}}};
    }

    int add(const std::string& list, const Json& item) {
        json[list].push_back(item);
        return static_cast<int>(json[list].size()) - 1;
    }

    int view(std::string_view bytes, int stride = 0) {
        data_.resize((data_.size() + 3) / 4 * 4);
        Json view{{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes.size()}};
        if (stride > 0) {
            view["byteStride"] = stride;
        }
        data_ += bytes;
        return add("bufferViews", view);
    }

    int accessor(const std::string& type, int component_type, std::size_t count, int view) {
        return add("accessors", {{"bufferView", view},
                                 {"type", type},
                                 {"componentType", component_type},
                                 {"count", count}});
    }

    int floats(const std::string& type, const std::vector<float>& numbers) {
        const std::map<std::string, std::size_t> widths{
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        return accessor(type, 5126, numbers.size() / widths.at(type), view(bytes_of(numbers)));
    }

    /// Returns a material's reference to it.
    Json texture(const Image& image, const Json& sampler = Json::object()) {
        const int source =
            add("images", {{"bufferView", view(encode_png(image))}, {"mimeType", "image/png"}});
        return {{"index",
                 add("textures", {{"source", source}, {"sampler", add("samplers", sampler)}})}};
    }

    Json& primitive() {
        return json["meshes"][0]["primitives"][0];
    }

    Json& attributes() {
        return primitive()["attributes"];
    }

    /// The square's, which it gets at the first call.
    Json& material() {
        primitive()["material"] = 0;
        return json["materials"][0];
    }

    Json& surface() {
        return material()["pbrMetallicRoughness"];
    }

    /// Has one joint pull all of the square.
    void bind_to_joint(std::uint16_t joint) {
        std::vector<std::uint16_t> joints(16);
        for (std::size_t vertex = 0; vertex < 4; ++vertex) {
            joints[4 * vertex] = joint;
        }
        attributes()["JOINTS_0"] = accessor("VEC4", 5123, 4, view(bytes_of(joints)));
        attributes()["WEIGHTS_0"] =
            floats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    }

    /// Adds a clip with keys at 0 and 2 seconds.
    void animate(int node, const std::string& path, const std::string& interpolation, int values) {
        const Json sampler{{"input", floats("SCALAR", {0, 2})},
                           {"output", values},
                           {"interpolation", interpolation}};
        const Json channel{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
        add("animations", {{"name", path}, {"samplers", {sampler}}, {"channels", {channel}}});
    }

    std::filesystem::path write() {
        json["buffers"][0] = {{"uri", "the%20data+.bin"}, {"byteLength", data_.size()}};
        scratch.write("the data+.bin", data_);
        return scratch.write("model.gltf", json.dump());
    }

    Model read(ModelOptions options = {}) {
        return Model(write(), options);
    }

    ModelPart part() {
        return read().parts().at(0);
    }

    std::string error() {
        return error_of([&] { read(); });
    }

    Json json =
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})"_json;
    Scratch scratch;

private:
    std::string data_;
};

inline testing::AssertionResult is_near(vec3 found, vec3 wanted, float slack = 1e-4f) {
    if (glm::distance(found, wanted) <= slack) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << found.x << ", " << found.y << ", " << found.z;
}

} // namespace benday::model_tests
