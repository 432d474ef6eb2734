#include "benday/assets/internal/gltf.hpp"
#include "benday/assets/internal/gltf_accessor.hpp"
#include "benday/assets/internal/gltf_extensions.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace benday {
namespace {

/// What an accessor is used for. glTF wants bounds for positions and times.
enum class Role { vertex, position, index, time, key, bind, instance };

void set_bounds(tinygltf::Accessor& made, const Accessor& values) {
    made.minValues.assign(values.components(), std::numeric_limits<double>::max());
    made.maxValues.assign(values.components(), std::numeric_limits<double>::lowest());
    for (std::size_t index = 0; index < values.size(); ++index) {
        for (int component = 0; component < values.components(); ++component) {
            const double value = values.stored(index, component);
            made.minValues[component] = std::min(made.minValues[component], value);
            made.maxValues[component] = std::max(made.maxValues[component], value);
        }
    }
}

/// Empty for a kind of file that this glTF may not hold.
std::string mime_type_of(const Gltf& gltf, std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return "image/png";
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return "image/jpeg";
    }
    const bool has_webp = std::ranges::count(gltf.extensionsUsed, webp_extension) > 0;
    return has_webp && bytes.starts_with("RIFF") ? "image/webp" : "";
}

/// Moves the data that a glTF still uses into one buffer, with a few views for all accessors.
class GltfPacker {
public:
    explicit GltfPacker(Gltf& gltf) : gltf_(gltf) {
        old_.accessors = std::exchange(gltf.accessors, {});
        old_.bufferViews = std::exchange(gltf.bufferViews, {});
        old_.buffers = std::exchange(gltf.buffers, {});
    }

    void pack() {
        for (tinygltf::Mesh& mesh : gltf_.meshes) {
            for (tinygltf::Primitive& primitive : mesh.primitives) {
                pack_primitive(primitive);
            }
        }
        for (tinygltf::Skin& skin : gltf_.skins) {
            pack_accessor(skin.inverseBindMatrices, Role::bind);
        }
        for (tinygltf::Animation& animation : gltf_.animations) {
            for (tinygltf::AnimationSampler& sampler : animation.samplers) {
                pack_accessor(sampler.input, Role::time);
                pack_accessor(sampler.output, Role::key);
            }
        }
        for (tinygltf::Node& node : gltf_.nodes) {
            pack_instances(node);
        }
        add_views();
        for (int image = 0; image < std::ssize(gltf_.images); ++image) {
            embed_image(image);
        }
    }

private:
    struct View {
        Role role = Role::vertex; ///< glTF keeps the data of different uses apart.
        std::size_t stride = 0;   ///< Only those of vertices have one.
        std::string bytes;
    };

    void pack_primitive(tinygltf::Primitive& primitive) {
        const auto pack_attributes = [&](std::map<std::string, int>& attributes) {
            for (auto& [name, accessor] : attributes) {
                pack_accessor(accessor, name == "POSITION" ? Role::position : Role::vertex);
            }
        };
        pack_attributes(primitive.attributes);
        std::ranges::for_each(primitive.targets, pack_attributes);
        pack_accessor(primitive.indices, Role::index);
    }

    void pack_instances(tinygltf::Node& node) {
        using Object = tinygltf::Value::Object;
        if (member(member(node.extensions, instancing_extension), "attributes").IsObject()) {
            Object& instancing = node.extensions[instancing_extension].Get<Object>();
            for (auto& [name, value] : instancing["attributes"].Get<Object>()) {
                int accessor = index_or(value);
                pack_accessor(accessor, Role::instance);
                value = tinygltf::Value(accessor);
            }
        }
    }

    /// Changes the index to that of the accessor's packed copy.
    void pack_accessor(int& index, Role role) {
        if (index < 0) {
            return;
        }
        const auto [entry, is_new] = packed_.try_emplace({index, role}, gltf_.accessors.size());
        if (is_new) {
            gltf_.accessors.push_back(packed_copy(index, role));
        }
        index = entry->second;
    }

    tinygltf::Accessor packed_copy(int index, Role role) {
        const Accessor values(old_, index);
        tinygltf::Accessor made = old_.accessors[index];
        made.sparse.isSparse = false;
        made.minValues.clear();
        made.maxValues.clear();
        if (role == Role::position || role == Role::time) {
            set_bounds(made, values);
        }
        const std::size_t size = values.size() == 0 ? 0 : values.bytes(0).size();
        const bool is_vertex = role == Role::vertex || role == Role::position;
        made.bufferView =
            is_vertex ? view_for(Role::vertex, padded_to_words(size)) : view_for(role, 0);
        View& view = views_[made.bufferView];
        view.bytes.resize(padded_to_words(view.bytes.size()));
        made.byteOffset = view.bytes.size();
        for (std::size_t element = 0; element < values.size(); ++element) {
            view.bytes += values.bytes(element);
            view.bytes.append(is_vertex ? view.stride - size : 0, '\0');
        }
        return made;
    }

    int view_for(Role role, std::size_t stride) {
        const auto found = std::ranges::find_if(
            views_, [&](const View& view) { return view.role == role && view.stride == stride; });
        return found == views_.end() ? add_item(views_, View{role, stride})
                                     : static_cast<int>(found - views_.begin());
    }

    void add_views() {
        for (const View& view : views_) {
            tinygltf::BufferView& added = gltf_.bufferViews[add_view(gltf_, view.bytes)];
            if (view.role == Role::vertex) {
                added.target = TINYGLTF_TARGET_ARRAY_BUFFER;
            } else if (view.role == Role::index) {
                added.target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
            }
            added.byteStride = view.stride;
        }
    }

    /// A file that is missing, or is no picture that we know, stays a link to that file.
    void embed_image(int index) {
        tinygltf::Image& image = gltf_.images[index];
        std::string bytes(as_bytes(image.image));
        std::string type = mime_type_of(gltf_, bytes);
        if (type.empty()) {
            try {
                bytes = encode_png(decode_gltf_image(gltf_, index));
                type = "image/png";
            } catch (const Error&) {
                if (!image.uri.empty()) {
                    return;
                }
                type = image.mimeType;
            }
        }
        image.uri.clear();
        image.mimeType = type;
        image.bufferView = add_view(gltf_, bytes);
    }

    Gltf& gltf_;
    Gltf old_; ///< Only its accessors and their data.
    std::map<std::pair<int, Role>, int> packed_;
    std::vector<View> views_;
};

/// A GLB file and each of its chunks start with numbers of four bytes.
std::string glb_words(const std::vector<std::size_t>& numbers) {
    return std::string(as_bytes(std::vector<std::uint32_t>(numbers.begin(), numbers.end())));
}

std::string framed_as_glb(std::string json, std::string binary) {
    constexpr std::size_t version = 2;
    constexpr std::size_t headers = 28;
    json.resize(padded_to_words(json.size()), ' ');
    binary.resize(padded_to_words(binary.size()));
    return "glTF" + glb_words({version, headers + json.size() + binary.size(), json.size()}) +
           "JSON" + json + glb_words({binary.size()}) + std::string("BIN\0", 4) + binary;
}

} // namespace

std::string write_glb(Gltf gltf) {
    GltfPacker(gltf).pack();
    const std::string binary(gltf.buffers.empty() ? "" : as_bytes(gltf.buffers.front().data));
    gltf.buffers.clear();
    gltf.asset.generator = gltf.asset.generator.empty() ? "benday" : gltf.asset.generator;
    std::ostringstream json;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&gltf, json, false, false)) {
        throw Error("the model cannot be written as glTF");
    }
    Report document = Report::parse(json.view());
    unwrap_loose_values(document);
    document["buffers"] =
        Report::List{Report::Fields{{"byteLength", static_cast<std::int64_t>(binary.size())}}};
    return framed_as_glb(document.json(), binary);
}

} // namespace benday
