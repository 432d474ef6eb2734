// Finds edges by the Laplacian of the depth buffer. On any plane, however it slants, that buffer
// changes evenly across the picture, so flat ground has no lines even at the horizon.

#include "post_input.glsl"

uniform float edge_reach; // Whole pixels.
uniform float least_step;

flat in vec4 last_pixels; // The viewport's lowest and highest.

// How much deeper the picture is to the left, to the right, below and above.
vec4 deeper_around(ivec2 place, int sample_number, float depth, ivec2 reach) {
#ifdef SHARED_DEPTHS
    // Pixels are shaded in blocks of two by two, so two of the neighbours have fetched theirs.
    ivec2 outward = (2 * (place & 1) - 1) * reach;
    vec2 inner = vec2(dFdx(depth), dFdy(depth)) * vec2(-outward);
    vec2 outer = vec2(depth_at(place + ivec2(outward.x, 0), sample_number),
                      depth_at(place + ivec2(0, outward.y), sample_number)) - depth;
    vec2 before = mix(inner, outer, lessThan(outward, ivec2(0)));
    vec2 after = inner + outer - before;
    return vec4(before.x, after.x, before.y, after.y);
#else
    return vec4(depth_at(place - ivec2(reach.x, 0), sample_number),
                depth_at(place + ivec2(reach.x, 0), sample_number),
                depth_at(place - ivec2(0, reach.y), sample_number),
                depth_at(place + ivec2(0, reach.y), sample_number)) - depth;
#endif
}

#ifdef CREASES
uniform vec4 per_column;
uniform vec4 per_row;

// From 0 to 1: how sharply the surface bends at `point`, between the points on its two sides.
float bend(vec4 point, vec4 aside, vec2 deeper) {
    const vec2 crease_cosines = vec2(0.6, 0.75);
    vec4 before = point - aside + deeper.x * per_depth();
    vec4 after = point + aside + deeper.y * per_depth();
    vec3 middle = point.xyz / point.w;
    vec3 coming = normalize(middle - before.xyz / before.w);
    vec3 going = normalize(after.xyz / after.w - middle);
    return 1.0 - smoothstep(crease_cosines.x, crease_cosines.y, dot(coming, going));
}
#endif

// From 0 to 1. Only the nearer side of a step is inked, so a line belongs to the thing that it
// bounds, and fades with it.
float edge_at(ivec2 place, int sample_number, float depth, vec4 point) {
    // At the viewport's border both neighbours come closer, or the slope would pass for a step.
    vec2 room = min(vec2(place) - last_pixels.xy, last_pixels.zw - vec2(place));
    ivec2 reach = ivec2(min(room, edge_reach));
    vec4 deeper = deeper_around(place, sample_number, depth, reach);
    float laplacian = deeper.x + deeper.y + deeper.z + deeper.w;
    float share_per_depth = (depth_gain.x * point.w - depth_gain.y * point.z) / (point.z * point.w);
    float steps = laplacian * share_per_depth * (1.0 / least_step);
    float edge = clamp(2.0 * steps - 1.0, 0.0, 1.0);

#ifdef CREASES
    float crease = max(bend(point, edge_reach * per_column, deeper.xy),
                       bend(point, edge_reach * per_row, deeper.zw));
    // The far side of a step bends sharply too, but the line there is the nearer thing's.
    const float deepest_crease = -6.0;
    bool is_clear = steps > deepest_crease && min(room.x, room.y) >= edge_reach;
    edge = max(edge, is_clear ? crease : 0.0);
#endif
    return edge;
}
