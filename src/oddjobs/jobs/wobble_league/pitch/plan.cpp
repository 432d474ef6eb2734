#include "oddjobs/jobs/wobble_league/pitch/plan.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace oddjobs::wobble_league {
namespace {

/// Keeps what is on the inner side of an edge. A new corner is rounded to a millimetre, so that two
/// tiles that share it agree on where it is.
std::vector<vec2> cut_by(const std::vector<vec2>& corners, const Edge& edge) {
    constexpr float hair = 0.002f;
    const auto beyond = [&](vec2 point) {
        return glm::dot(point - edge.from, edge.outward());
    };
    std::vector<vec2> kept;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const vec2 from = corners[corner];
        const vec2 to = corners[(corner + 1) % corners.size()];
        if (beyond(from) <= hair) {
            kept.push_back(from);
        }
        if (std::min(beyond(from), beyond(to)) < -hair &&
            std::max(beyond(from), beyond(to)) > hair) {
            const vec2 crossing = glm::mix(from, to, beyond(from) / (beyond(from) - beyond(to)));
            kept.push_back(glm::round(crossing * 1000.0f) / 1000.0f);
        }
    }
    return kept;
}

Edge edge_from(const std::vector<Post>& outline, std::size_t post) {
    return {outline[post].at, outline[(post + 1) % outline.size()].at, outline[post].wall,
            outline[post].is_drop};
}

bool is_in_any(const std::vector<Zone>& zones, vec2 point) {
    return std::ranges::any_of(zones, [&](const Zone& zone) { return zone.holds(point); });
}

/// Where the floor is cut along an axis, so that each opening is made of whole tiles.
std::vector<float> cuts_along(int axis, const Plan& plan) {
    std::set<float> cuts{-half_pitch[axis] - 1, half_pitch[axis] + 1};
    for (const std::vector<Zone>& openings : {plan.holes, plan.trapdoors}) {
        for (const Zone& zone : openings) {
            cuts.insert({zone.centre[axis] - zone.half_size[axis],
                         zone.centre[axis] + zone.half_size[axis]});
        }
    }
    return {cuts.begin(), cuts.end()};
}

} // namespace

std::vector<vec3> Block::corners() const {
    const vec2 half = on_ground(size) / 2.0f;
    const std::array<vec2, 4> base{{{-half.x, half.y}, half, {half.x, -half.y}, -half}};
    std::vector<vec3> all(2 * base.size());
    for (std::size_t corner = 0; corner < base.size(); ++corner) {
        all[corner] = at + raised(base.at(corner));
        all[corner + base.size()] = at + raised(base.at(corner) * top_scale + top_shift, size.y);
    }
    return all;
}

std::optional<float> Block::height_at(vec2 point) const {
    constexpr float sheer = 0.001f;
    const vec2 half = on_ground(size) / 2.0f;
    const vec2 offset = point - on_ground(at);
    if (!Zone{{}, half}.holds(offset)) {
        return std::nullopt;
    }
    const vec2 inset = half * (1.0f - top_scale);
    const vec2 climbed = glm::min((half + offset) / glm::max(inset + top_shift, sheer),
                                  (half - offset) / glm::max(inset - top_shift, sheer));
    return at.y + size.y * std::min({climbed.x, climbed.y, 1.0f});
}

bool Zone::holds(vec2 point, float margin) const {
    return glm::all(glm::lessThanEqual(glm::abs(point - centre), half_size + margin));
}

std::vector<vec2> Zone::corners() const {
    const vec2 across{half_size.x, -half_size.y};
    return {centre - half_size, centre + across, centre + half_size, centre - across};
}

bool Pool::covers(vec2 point) const {
    return glm::clamp(point, low, high) == point;
}

vec2 Edge::outward() const {
    return benday::right_of(benday::direction_of(to - from));
}

std::vector<Edge> Plan::edges() const {
    std::vector<Edge> all(outline.size());
    for (std::size_t post = 0; post < outline.size(); ++post) {
        all[post] = edge_from(outline, post);
    }
    return all;
}

std::vector<vec2> Plan::footing(std::size_t edge) const {
    const Edge own = edge_from(outline, edge);
    const auto mitre_with = [&](std::size_t other) {
        const vec2 outward = edge_from(outline, other % outline.size()).outward();
        return (own.outward() + outward) * wall_thickness / (1 + glm::dot(own.outward(), outward));
    };
    return {own.from, own.to, own.to + mitre_with(edge + 1),
            own.from + mitre_with(edge + outline.size() - 1)};
}

bool Plan::encloses(vec2 point, float margin) const {
    for (std::size_t post = 0; post < outline.size(); ++post) {
        const Edge edge = edge_from(outline, post);
        if (glm::dot(point - edge.from, edge.outward()) > -margin) {
            return false;
        }
    }
    return true;
}

bool Plan::is_walled_at(vec2 point) const {
    bool is_walled = false;
    for (std::size_t post = 0; post < outline.size(); ++post) {
        const Edge edge = edge_from(outline, post);
        if (glm::dot(point - edge.from, edge.outward()) > 0) {
            if (edge.is_drop) {
                return false;
            }
            is_walled = true;
        }
    }
    return is_walled && !is_in_any(holes, point);
}

std::optional<float> Plan::ground_at(vec2 point) const {
    if (is_in_any(holes, point) || !encloses(point)) {
        return std::nullopt;
    }
    float height = 0;
    for (const Block& block : blocks) {
        height = std::max(height, block.height_at(point).value_or(0));
    }
    return height;
}

std::vector<vec2> Plan::clipped(std::vector<vec2> corners) const {
    std::vector<vec2> bounds(outline.size());
    std::ranges::transform(outline, bounds.begin(), &Post::at);
    return intersection(std::move(corners), bounds);
}

std::vector<std::vector<vec2>> Plan::floor_tiles() const {
    const std::vector<float> xs = cuts_along(0, *this);
    const std::vector<float> zs = cuts_along(1, *this);
    std::vector<std::vector<vec2>> tiles;
    for (std::size_t column = 1; column < xs.size(); ++column) {
        for (std::size_t row = 1; row < zs.size(); ++row) {
            const vec2 low{xs[column - 1], zs[row - 1]};
            const vec2 high{xs[column], zs[row]};
            const vec2 middle = (low + high) / 2.0f;
            std::vector<vec2> tile = clipped({low, {high.x, low.y}, high, {low.x, high.y}});
            if (!tile.empty() && !is_in_any(holes, middle) && !is_in_any(trapdoors, middle)) {
                tiles.push_back(std::move(tile));
            }
        }
    }
    return tiles;
}

std::vector<vec2> intersection(std::vector<vec2> corners, const std::vector<vec2>& bounds) {
    const vec2 middle =
        std::accumulate(bounds.begin(), bounds.end(), vec2{}) / static_cast<float>(bounds.size());
    for (std::size_t corner = 0; corner < bounds.size(); ++corner) {
        const Edge edge{bounds[corner], bounds[(corner + 1) % bounds.size()]};
        const bool faces_out = glm::dot(edge.from - middle, edge.outward()) > 0;
        corners = cut_by(corners, faces_out ? edge : Edge{edge.to, edge.from});
    }
    return corners.size() < 3 ? std::vector<vec2>{} : corners;
}

std::vector<vec2> round_corners(vec2 radii) {
    constexpr int count = 24;
    constexpr vec2 step{0.96592583f, -0.25881905f};
    std::vector<vec2> corners;
    for (vec2 way{0, 1}; corners.size() < count;
         way = way * step.x + benday::right_of(way) * step.y) {
        corners.push_back(glm::round(way * radii * 1000.0f) / 1000.0f);
    }
    return corners;
}

} // namespace oddjobs::wobble_league
