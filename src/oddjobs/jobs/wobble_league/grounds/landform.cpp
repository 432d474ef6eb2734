#include "oddjobs/jobs/wobble_league/grounds/landform.hpp"

#include "oddjobs/jobs/wobble_league/grounds/layout.hpp"

#include <algorithm>

namespace oddjobs::wobble_league {
namespace {

struct Hill {
    vec2 centre{};
    float radius = 1;
    float height = 1;
};

constexpr std::array hills{
    Hill{{28, -9}, 7.5f, 2.4f}, Hill{{5, 15}, 10.5f, 2.3f}, Hill{{12, -17}, 11, 2.4f},
    Hill{{-24, -6}, 6, 1.1f},   Hill{{-58, 9}, 11, 3},      Hill{{-32, -1}, 7, 1},
    Hill{{-67, -1}, 7, 1.6f},   Hill{{35, 1}, 8, 1.3f},     Hill{{72, 12}, 8, 1.6f},
    Hill{{-46, -36}, 22, 5},    Hill{{52, -38}, 20, 4},     Hill{{-86, 2}, 16, 3}};

float height_of_hills(vec2 place) {
    float height = 0;
    for (const Hill& hill : hills) {
        const vec2 offset = (place - hill.centre) / hill.radius;
        const float inward = std::max(1 - glm::dot(offset, offset), 0.0f);
        height += hill.height * inward * inward;
    }
    return height;
}

/// Outside the park the land steps up, except in the south, where it would hide the view.
float height_of_bank(vec2 place, float depth) {
    constexpr float height = 2.8f;
    const float northerly = glm::smoothstep(0.0f, 10.0f, 4 - place.y);
    return height * northerly * glm::smoothstep(0.5f, 4.0f, -depth);
}

/// A room's floor takes the place of the land behind its door, so that land is level.
float share_levelled(vec2 place) {
    constexpr float margin = 2.2f;
    float share = 0;
    for (const Room& room : rooms) {
        share = std::max(share, 1 - glm::smoothstep(margin, 2 * margin, room.distance_to(place)));
    }
    return share;
}

float carve_waters(vec2 place, float height) {
    constexpr float stream_bed = -1.3f;
    constexpr float lake_bed = -2.4f;
    constexpr Hill cove{{55, 3.5f}, 6};
    const benday::Path& stream = stream_course();
    const float to_stream = glm::distance(stream.at(stream.nearest(place)).position, place);
    const float to_lake = std::min(glm::distance(place, lake_centre) - lake_radius,
                                   glm::distance(place, cove.centre) - cove.radius);
    const float carved = glm::mix(stream_bed, height, glm::smoothstep(0.4f, 4.4f, to_stream));
    return glm::mix(lake_bed, carved, glm::smoothstep(-3.5f, 2.5f, to_lake));
}

} // namespace

const benday::Path& park_edge() {
    static const benday::Path edge = benday::smooth_path(
        std::vector<vec2>{// The meadow's south-west, and the forest.
                          {0, 20},
                          {-12, 20},
                          {-25, 18},
                          {-26, 7},
                          {-29, 1},
                          {-33, 10},
                          {-42, 19},
                          {-58, 18},
                          {-70, 9},
                          {-71, -8},
                          {-63, -16},
                          {-51, -15},
                          {-45, -12.5f},
                          {-32, -12.5f},
                          {-31, -7},
                          {-28.5f, -3},
                          {-25, -8},
                          {-22, -12},
                          {-12, -11.5f},
                          {-4, -10},
                          {3, -10},
                          {8.5f, -10},
                          // The lane to the film lot, and the lot.
                          {8, -19},
                          {10, -28},
                          {2, -31},
                          {-14, -29},
                          {-22, -32},
                          {-22, -47},
                          {-8, -46},
                          {10, -46},
                          {26, -46},
                          {36, -46},
                          {35, -30},
                          {24, -30},
                          {16, -29},
                          {16.5f, -20},
                          // The meadow's north-east, the lake, and the meadow's south-east.
                          {16, -13},
                          {24, -14},
                          {31, -12},
                          {31, -5},
                          {33, -1},
                          {36, -6},
                          {37, -13},
                          {48, -12},
                          {53, -16},
                          {64, -16.5f},
                          {73, -10},
                          {76, 0},
                          {73, 13},
                          {58, 19},
                          {42, 21},
                          {34, 14},
                          {33, 2},
                          {30, 11},
                          {26, 19},
                          {12, 20},
                          {0, 20}},
        2.5f);
    return edge;
}

const benday::Path& stream_course() {
    static const benday::Path course = benday::smooth_path(
        std::vector<vec2>{
            {20.5f, -12}, {18, -7}, {20, -3}, {20, 5}, {23, 11}, {17, 19}, {21, 28}, {16, 44}},
        2);
    return course;
}

Landform landform_at(vec2 place) {
    const benday::Pose edge = park_edge().at(park_edge().nearest(place));
    const bool is_inside = glm::dot(place - edge.position, benday::right_of(edge.forward)) > 0;
    const float depth = glm::distance(place, edge.position) * (is_inside ? 1.0f : -1.0f);
    const float height = height_of_hills(place) + height_of_bank(place, depth);
    return {carve_waters(place, height * (1 - share_levelled(place))), depth};
}

} // namespace oddjobs::wobble_league
