#pragma once

#include "benday/core/entry.hpp"

namespace benday {

/// Assimp goes one call deeper for each node within a node.
constexpr int deepest_node = 1000;

/// For each node, the numbers of its children.
using NodeChildren = std::vector<std::vector<int>>;

/// Throws `Error` if nodes are nested too deep or in a ring, or if nodes with several parents would
/// make over a million copies.
void check_node_tree(const NodeChildren& children);

NodeChildren gltf_node_tree(const Entry& nodes);

} // namespace benday
