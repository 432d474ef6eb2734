#pragma once

#include <optional>
#include <span>
#include <vector>

namespace benday {

/// A directed, weighted graph whose nodes are numbered from 0.
class Graph {
public:
    struct Edge {
        int to = 0;
        double cost = 0;
    };

    explicit Graph(int nodes);

    /// The cost must not be negative.
    void add_edge(int from, int to, double cost);

    int node_count() const;
    const std::vector<Edge>& edges_from(int node) const;

private:
    std::vector<std::vector<Edge>> edges_;
};

struct ShortestPaths {
    std::vector<double> costs; ///< The cost of reaching each node, or infinity.
    std::vector<int> previous; ///< Each node's predecessor on its path, or -1.

    bool reaches(int node) const;

    /// The nodes from a source to `node`. Empty if it was not reached.
    std::vector<int> path_to(int node) const;
};

/// Searches outward from all the sources. With a `goal` it stops at that node, and only the goal's
/// path is sure to be shortest. Ties break the same way on every platform.
ShortestPaths dijkstra(const Graph& graph, std::span<const int> sources,
                       std::optional<int> goal = std::nullopt);

} // namespace benday
