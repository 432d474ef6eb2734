// Finds edges by the Laplacian of the depth buffer. On any plane, however it slants, that buffer
// changes evenly across the picture, so flat ground has no lines even at the horizon.

uniform sampler2D depths;
uniform float least_step;
uniform float haze_starts;

in vec4 at_near_plane;
in vec2 pixel_place;
flat in vec4 depth_gain_and_texel;
flat in vec4 last_pixels; // The viewport's lowest and highest.
flat in vec4 reach_opacity_and_vanishing;
flat in vec4 haze_and_density;
flat in vec3 moonlit_ink;
out vec4 pixel;

// What a point in view gains from the near plane to the far one.
vec4 per_depth() {
    return vec4(0.0, 0.0, depth_gain_and_texel.xy);
}

// A software renderer samples faster than it fetches.
float depth_at(vec2 place) {
    return texture(depths, place * depth_gain_and_texel.zw).r;
}

// How much deeper the picture is to the left, to the right, below and above.
vec4 deeper_around(vec2 place, float depth, vec2 reach) {
#ifdef SHARED_DEPTHS
    // Pixels are shaded in blocks of two by two, so two of the neighbours have fetched theirs.
    vec2 outward = (4.0 * fract(0.5 * place) - 2.0) * reach;
    vec2 inner = vec2(dFdx(depth), dFdy(depth)) * -outward;
    vec2 outer = vec2(depth_at(place + vec2(outward.x, 0.0)), depth_at(place + vec2(0.0, outward.y))) - depth;
    vec2 before = mix(inner, outer, lessThan(outward, vec2(0.0)));
    vec2 after = inner + outer - before;
    return vec4(before.x, after.x, before.y, after.y);
#else
    return vec4(depth_at(place - vec2(reach.x, 0.0)), depth_at(place + vec2(reach.x, 0.0)),
                depth_at(place - vec2(0.0, reach.y)), depth_at(place + vec2(0.0, reach.y))) - depth;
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
float edge_at(vec2 place, float depth, vec4 point) {
    // At the viewport's border both neighbours come closer, or the slope would pass for a step.
    float edge_reach = reach_opacity_and_vanishing.x;
    vec2 room = min(place - last_pixels.xy, last_pixels.zw + 1.0 - place) - 0.5;
    vec4 deeper = deeper_around(place, depth, min(room, edge_reach));
    float laplacian = deeper.x + deeper.y + deeper.z + deeper.w;
    float share_per_depth = (per_depth().z * point.w - per_depth().w * point.z) / (point.z * point.w);
    float steps = laplacian * share_per_depth * (1.0 / least_step);
    float edge = clamp(2.0 * steps - 1.0, 0.0, 1.0);

#ifdef CREASES
    float crease = max(bend(point, edge_reach * per_column, deeper.xy),
                       bend(point, edge_reach * per_row, deeper.zw));
    // The far side of a step bends sharply too, but the line there is the nearer thing's.
    const float deepest_crease = -6.0;
    bool is_clear = steps > deepest_crease && min(room.x, room.y) >= edge_reach;
    edge = max(edge, is_clear && depth < 1.0 ? crease : 0.0);
#endif
    return edge;
}

// Premultiplied ink, for the middle of one texel of the depths.
vec4 ink_at(vec2 place) {
    float depth = depth_at(place);
    vec4 point = at_near_plane + depth * per_depth();
    float edge = edge_at(place, depth, point);

    // Far lines crowd together, so they fade sooner than what they bound.
    float metres = length(point.xyz) / point.w;
    float clearness = exp(-haze_and_density.a * max(metres - haze_starts, 0.0));
    vec2 vanishing = reach_opacity_and_vanishing.zw;
    float presence = 1.0 - clamp((metres - vanishing.x) * vanishing.y, 0.0, 1.0);
    vec3 colour = mix(haze_and_density.rgb, moonlit_ink, clearness);
    return vec4(colour, 1.0) * (edge * reach_opacity_and_vanishing.y * clearness * presence);
}

void main() {
#ifdef SUPERSAMPLED
    vec2 middle = round(pixel_place);
    pixel = 0.25 * (ink_at(middle + vec2(-0.5, -0.5)) + ink_at(middle + vec2(0.5, -0.5)) +
                    ink_at(middle + vec2(-0.5, 0.5)) + ink_at(middle + vec2(0.5, 0.5)));
#else
    pixel = ink_at(floor(pixel_place) + 0.5);
#endif
}
