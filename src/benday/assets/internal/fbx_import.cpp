#include "benday/assets/internal/assimp_import.hpp"
#include "benday/assets/internal/fbx_records.hpp"
#include "benday/assets/internal/node_limits.hpp"

#include <algorithm>
#include <set>

namespace benday {
namespace {

/// What Assimp does not tell of an FBX file's nodes. An id is kept as the file has it.
class FbxOutline {
public:
    explicit FbxOutline(std::string_view bytes) {
        for_each_fbx_record(bytes, [&](const FbxRecord& record) { read(record); });
        children_.resize(nodes_.size());
        for (const auto& [child, parent] : links_) {
            if (numbers_.contains(child) && numbers_.contains(parent)) {
                children_[numbers_.at(parent)].push_back(numbers_.at(child));
                nodes_[numbers_.at(child)].is_root = false;
            }
        }
        check_node_tree(children_);
    }

    bool is_from_blender() const {
        return is_from_blender_;
    }

    /// The geometry's id in each link to a node that is hidden, or is a coarser level of detail.
    /// There are none if nothing else would be left.
    std::vector<std::string_view> hidden_links() {
        for (int node = 0; node < std::ssize(nodes_); ++node) {
            if (nodes_[node].is_root) {
                pass_on_hiding(node);
            }
        }
        std::vector<std::string_view> hidden;
        bool shows_any = false;
        for (const auto& [child, parent] : links_) {
            if (geometries_.contains(child) && numbers_.contains(parent)) {
                if (nodes_[numbers_.at(parent)].is_hidden) {
                    hidden.push_back(child);
                } else {
                    shows_any = true;
                }
            }
        }
        return shows_any ? hidden : std::vector<std::string_view>{};
    }

private:
    struct Node {
        bool holds_levels = false; ///< Its children are one thing, in ever less detail.
        bool is_hidden = false;
        bool inherits_hiding = true;
        bool is_root = true;
    };

    void read(const FbxRecord& record) {
        if (open_depth_ && record.depth <= *open_depth_) {
            open_depth_.reset();
        }
        if (record.name == "Model" && numbers_.try_emplace(record[0].bytes, nodes_.size()).second) {
            nodes_.push_back({.holds_levels = record[2].bytes == "LodGroup"});
            open_depth_ = record.depth;
        } else if (record.name == "P" && open_depth_) {
            read_property(record[0].bytes, record[4].number);
        } else if (record.name == "Geometry") {
            geometries_.insert(record[0].bytes);
        } else if (record.name == "C" && record[0].bytes == "OO") {
            links_.emplace_back(record[1].bytes, record[2].bytes);
        } else if (record.name == "Creator" && record[0].bytes.starts_with("Blender")) {
            is_from_blender_ = true;
        }
    }

    void read_property(std::string_view name, double value) {
        if (name == "Visibility" || name == "Show") {
            nodes_.back().is_hidden = nodes_.back().is_hidden || value == 0;
        } else if (name == "Visibility Inheritance") {
            nodes_.back().inherits_hiding = value != 0;
        }
    }

    void pass_on_hiding(int parent) {
        for (const int index : children_[parent]) {
            Node& child = nodes_[index];
            if (nodes_[parent].holds_levels) {
                child.is_hidden = index != children_[parent].front();
            }
            child.is_hidden =
                child.is_hidden || (nodes_[parent].is_hidden && child.inherits_hiding);
            pass_on_hiding(index);
        }
    }

    std::vector<Node> nodes_;
    NodeChildren children_;
    std::map<std::string_view, int> numbers_;
    std::set<std::string_view> geometries_;
    std::vector<std::pair<std::string_view, std::string_view>> links_; ///< From child to parent.
    std::optional<std::size_t> open_depth_; ///< Of the node whose records are being read.
    bool is_from_blender_ = false;
};

} // namespace

void import_fbx(ModelSource& source, std::string bytes) {
    FbxOutline outline(bytes);
    // Assimp knows nodes only by names, which need not be unique. So a hidden node is cut off from
    // its geometry in the bytes, by an id that leads nowhere.
    const std::vector<std::string_view> hidden = outline.hidden_links();
    for (const std::string_view id : hidden) {
        std::fill_n(bytes.begin() + (id.data() - bytes.data()), id.size(), '0');
    }
    if (!hidden.empty()) {
        source.note("its hidden nodes and coarser levels of detail are left out");
    }
    import_with_assimp(source, {.bytes = std::move(bytes), .is_linear = outline.is_from_blender()});
}

} // namespace benday
