#include "benday/assets/internal/node_limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace benday {
namespace {

struct TreeNode {
    std::vector<int> children;
    int unvisited_parents = 0;
    int depth = 1;
    int copies = 0;
};

/// Visits each node after all of its parents, as a topological sort does.
void check_tree(std::vector<TreeNode> nodes) {
    constexpr int most_copies = 1'000'000;
    for (const TreeNode& node : nodes) {
        for (const int child : node.children) {
            ++nodes[child].unvisited_parents;
        }
    }
    std::vector<TreeNode*> order;
    for (TreeNode& node : nodes) {
        if (node.unvisited_parents == 0) {
            node.copies = 1;
            order.push_back(&node);
        }
    }
    int all_copies = 0;
    for (std::size_t next = 0; next < order.size(); ++next) {
        const TreeNode& parent = *order[next];
        all_copies += parent.copies;
        if (parent.depth > deepest_node) {
            throw Error(
                fmt::format("its nodes are nested over the limit of {} deep", deepest_node));
        }
        if (all_copies > most_copies) {
            throw Error(fmt::format("it has more than the limit of {} nodes", most_copies));
        }
        for (const int index : parent.children) {
            TreeNode& child = nodes[index];
            child.depth = std::max(child.depth, parent.depth + 1);
            child.copies = std::min(child.copies + parent.copies, most_copies + 1);
            if (--child.unvisited_parents == 0) {
                order.push_back(&child);
            }
        }
    }
    if (order.size() < nodes.size()) {
        throw Error("one of its nodes lies within itself");
    }
}

} // namespace

void check_node_tree(const NodeChildren& children) {
    std::vector<TreeNode> nodes;
    nodes.reserve(children.size());
    for (const std::vector<int>& own : children) {
        nodes.push_back({.children = own});
    }
    check_tree(std::move(nodes));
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
