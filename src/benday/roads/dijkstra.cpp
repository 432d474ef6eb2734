#include "benday/roads/dijkstra.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

namespace benday {

Graph::Graph(int nodes) : edges_(nodes) {}

void Graph::add_edge(int from, int to, double cost) {
    BENDAY_ASSERT(from >= 0 && from < node_count());
    BENDAY_ASSERT(to >= 0 && to < node_count());
    BENDAY_ASSERT(cost >= 0);
    edges_[from].push_back({to, cost});
}

int Graph::node_count() const {
    return static_cast<int>(edges_.size());
}

const std::vector<Graph::Edge>& Graph::edges_from(int node) const {
    return edges_[node];
}

bool ShortestPaths::reaches(int node) const {
    BENDAY_ASSERT(node >= 0 && node < std::ssize(costs));
    return std::isfinite(costs[node]);
}

std::vector<int> ShortestPaths::path_to(int node) const {
    std::vector<int> path;
    for (int at = node; at >= 0 && reaches(at); at = previous[at]) {
        path.push_back(at);
    }
    std::ranges::reverse(path);
    return path;
}

ShortestPaths dijkstra(const Graph& graph, std::span<const int> sources, std::optional<int> goal) {
    ShortestPaths paths;
    paths.costs.assign(graph.node_count(), std::numeric_limits<double>::infinity());
    paths.previous.assign(graph.node_count(), -1);

    using CostAndNode = std::pair<double, int>;
    std::priority_queue<CostAndNode, std::vector<CostAndNode>, std::greater<>> frontier;
    for (const int source : sources) {
        BENDAY_ASSERT(source >= 0 && source < graph.node_count());
        paths.costs[source] = 0;
        frontier.emplace(0, source);
    }
    while (!frontier.empty() && frontier.top().second != goal) {
        const auto [cost, node] = frontier.top();
        frontier.pop();
        if (cost > paths.costs[node]) {
            continue;
        }
        for (const Graph::Edge& edge : graph.edges_from(node)) {
            if (cost + edge.cost < paths.costs[edge.to]) {
                paths.costs[edge.to] = cost + edge.cost;
                paths.previous[edge.to] = node;
                frontier.emplace(cost + edge.cost, edge.to);
            }
        }
    }
    return paths;
}

} // namespace benday
