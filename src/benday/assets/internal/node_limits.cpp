#include "benday/assets/internal/node_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace benday {
namespace {

struct TreeNode {
    int unvisited_parents = 0;
    int depth = 1;
    int copies = 0;
};

} // namespace

/// Visits each node after all of its parents, as a topological sort does.
void check_node_tree(const NodeChildren& children) {
    constexpr int most_copies = 1'000'000;
    std::vector<TreeNode> nodes(children.size());
    for (const std::vector<int>& own : children) {
        for (const int child : own) {
            ++nodes[child].unvisited_parents;
        }
    }
    std::vector<int> order;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (nodes[index].unvisited_parents == 0) {
            nodes[index].copies = 1;
            order.push_back(index);
        }
    }
    int all_copies = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
        const TreeNode& parent = nodes[order[next]];
        all_copies += parent.copies;
        if (parent.depth > deepest_node) {
            throw Error(
                fmt::format("its nodes are nested over the limit of {} deep", deepest_node));
        }
        if (all_copies > most_copies) {
            throw Error(fmt::format("it has more than the limit of {} nodes", most_copies));
        }
        for (const int index : children[order[next]]) {
            TreeNode& child = nodes[index];
            child.depth = std::max(child.depth, parent.depth + 1);
            child.copies = std::min(child.copies + parent.copies, most_copies + 1);
            if (--child.unvisited_parents == 0) {
                order.push_back(index);
            }
        }
    }
    if (order.size() < nodes.size()) {
        throw Error("one of its nodes lies within itself");
    }
}

NodeChildren gltf_node_tree(const Entry& nodes) {
    constexpr std::size_t countless = std::numeric_limits<std::size_t>::max();
    const std::vector<Entry> entries = nodes.items(countless);
    NodeChildren tree(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        for (const Entry& child : entries[index]["children"].items(countless)) {
            tree[index].push_back(child.whole(0, static_cast<int>(tree.size()) - 1, 0));
        }
    }
    return tree;
}

} // namespace benday
