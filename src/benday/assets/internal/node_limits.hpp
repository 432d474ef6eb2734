#pragma once

#include "benday/core/entry.hpp"

namespace benday {

/// The importer goes one call deeper for each node within a node.
constexpr int deepest_node = 1000;

/// Throws `Error` if a glTF file's nodes are nested too deep or in a ring, or if nodes with several
/// parents would make over a million copies.
void check_gltf_nodes(const Entry& nodes);

} // namespace benday
