#include "benday/assets/internal/assimp_import.hpp"
#include "benday/assets/internal/fbx_outline.hpp"
#include "benday/assets/internal/node_limits.hpp"
#include "benday/core/text.hpp"

#include <algorithm>

namespace benday {
namespace {

/// Objects that are not nodes have no children.
NodeChildren fbx_node_tree(const FbxOutline& outline) {
    NodeChildren tree(outline.objects.size());
    for (int parent = 0; parent < std::ssize(tree); ++parent) {
        for (const FbxLink& link : outline.links_to(parent, "Model")) {
            if (outline.objects[parent].record == "Model" && link.slot.empty()) {
                tree[parent].push_back(link.child);
            }
        }
    }
    return tree;
}

/// Finds the nodes that are hidden, or are a coarser level of detail.
class HiddenFbxNodes {
public:
    HiddenFbxNodes(const FbxOutline& outline, const NodeChildren& tree)
        : outline_(outline), tree_(tree) {
        std::vector<bool> has_parent(tree.size());
        for (const std::vector<int>& children : tree) {
            for (const int child : children) {
                has_parent[child] = true;
            }
        }
        for (int node = 0; node < std::ssize(tree); ++node) {
            if (!has_parent[node] && outline.objects[node].record == "Model") {
                visit(node, is_switched_off(node));
            }
        }
    }

    /// The geometry's id in each link to such a node. There are none if nothing else would be left.
    std::vector<std::string_view> geometry_ids() const {
        return shows_any_ ? ids_ : std::vector<std::string_view>{};
    }

private:
    bool is_switched_off(int node) const {
        const FbxObject& object = outline_.objects[node];
        return object.number("Visibility", 1) == 0 || object.number("Show", 1) == 0;
    }

    void visit(int node, bool is_hidden) {
        for (const FbxLink& link : outline_.links_to(node, "Geometry")) {
            shows_any_ = shows_any_ || !is_hidden;
            if (is_hidden) {
                ids_.push_back(link.child_id);
            }
        }
        const bool holds_levels = outline_.objects[node].kind == "LodGroup";
        for (const int child : tree_[node]) {
            const bool inherits = outline_.objects[child].number("Visibility Inheritance", 1) != 0;
            const bool is_off =
                holds_levels ? child != tree_[node].front() : is_switched_off(child);
            visit(child, is_off || (is_hidden && inherits));
        }
    }

    const FbxOutline& outline_;
    const NodeChildren& tree_;
    std::vector<std::string_view> ids_;
    bool shows_any_ = false;
};

/// A node's geometry has blend shapes, which have channels, which each have one shape or more.
std::vector<double> fbx_morph_weights(const FbxOutline& outline, int node) {
    std::vector<double> weights;
    for (const FbxLink& geometry : outline.links_to(node, "Geometry")) {
        for (const FbxLink& deformer : outline.links_to(geometry.child, "Deformer")) {
            for (const FbxLink& channel : outline.links_to(deformer.child, "Deformer")) {
                // The last shape is the whole, and those before it are steps on the way.
                const std::size_t shapes = outline.links_to(channel.child, "Geometry").size();
                weights.resize(weights.size() + shapes);
                if (shapes > 0) {
                    weights.back() =
                        outline.objects[channel.child].number("DeformPercent", 0) / 100;
                }
            }
        }
    }
    return weights;
}

void read_fbx_wraps(const FbxOutline& outline, int material, AssimpInput& input) {
    constexpr std::array marks{
        std::pair("diffuse", aiTextureType_DIFFUSE), std::pair("base", aiTextureType_DIFFUSE),
        std::pair("emi", aiTextureType_EMISSIVE), std::pair("transparen", aiTextureType_OPACITY),
        std::pair("opacity", aiTextureType_OPACITY)};
    for (const FbxLink& link : outline.links_to(material, "Texture")) {
        const auto wrap = [&](std::string_view property) {
            return outline.objects[link.child].number(property, 0) == 0 ? Wrap::repeat
                                                                        : Wrap::clamp;
        };
        for (const auto& [mark, kind] : marks) {
            if (lower_case(link.slot).find(mark) != std::string::npos) {
                input.mappings[{std::string(outline.objects[material].name), kind}].wrap = {
                    wrap("WrapModeU"), wrap("WrapModeV")};
            }
        }
    }
}

} // namespace

void import_fbx(ModelSource& source, std::string bytes) {
    const FbxOutline outline(bytes);
    const NodeChildren tree = fbx_node_tree(outline);
    check_node_tree(tree);

    AssimpInput input{.is_from_blender = outline.creator.starts_with("Blender")};
    for (int index = 0; index < std::ssize(outline.objects); ++index) {
        const FbxObject& object = outline.objects[index];
        if (object.record == "Model") {
            input.morph_weights[std::string(object.name)] = fbx_morph_weights(outline, index);
        } else if (object.record == "Material") {
            read_fbx_wraps(outline, index, input);
        }
    }

    // Assimp knows nodes only by names, which need not be unique. So a hidden node is cut off from
    // its geometry in the bytes, by an id that leads nowhere.
    for (const std::string_view id : HiddenFbxNodes(outline, tree).geometry_ids()) {
        std::fill_n(bytes.begin() + (id.data() - bytes.data()), id.size(), '0');
        source.note("its hidden nodes and coarser levels of detail are left out");
    }
    input.bytes = std::move(bytes);
    import_with_assimp(source, std::move(input));
}

} // namespace benday
