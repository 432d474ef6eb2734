#pragma keywords EDGES CREASES SHARED_DEPTHS MULTISAMPLED

// The dusk look's post-process. It lays its input over the sky, with premultiplied alpha.

#include "post_input.glsl"

#ifdef EDGES
#include "edge.glsl"
uniform vec3 ink;
uniform float ink_opacity;
#endif

uniform vec4 shadow_tint;
uniform float saturation;
uniform vec4 haze_colour;
uniform float haze_density;
uniform float haze_starts;

flat in vec2 vanishing; // Metres at which things start to fade, and one over how far that takes.
noperspective in vec4 at_near_plane;
noperspective in vec2 pixel_place;
out vec4 pixel;

vec3 graded(vec4 drawn) {
    float brightness = dot(drawn.rgb, vec3(0.3, 0.55, 0.15));
    vec3 colour = mix(vec3(brightness), drawn.rgb, saturation);
    float darkness = (1.0 - drawn.a) * (1.0 - brightness);
    return clamp(mix(colour, shadow_tint.rgb, darkness * shadow_tint.a), 0.0, 1.0);
}

vec4 finished(ivec2 place, int sample_number) {
    float depth = depth_at(place, sample_number);
    vec4 point = at_near_plane + depth * per_depth();
    float metres = length(point.xyz) / point.w;
    float clearness = exp(-haze_density * max(metres - haze_starts, 0.0));

    vec3 colour = graded(colour_at(place, sample_number));
#ifdef EDGES
    // Far lines crowd together, so they fade sooner than what they bound.
    float edge = edge_at(place, sample_number, depth, point);
    colour = mix(colour, ink, edge * ink_opacity * clearness);
#endif
    colour = mix(haze_colour.rgb, colour, clearness);

    float faded = smoothstep(0.0, 1.0, (metres - vanishing.x) * vanishing.y);
    float presence = depth < 1.0 ? 1.0 - faded : 0.0;
    return vec4(colour, 1.0) * presence;
}

void main() {
    vec4 sum = vec4(0.0);
    for (int sample_number = 0; sample_number < samples; ++sample_number) {
        sum += finished(ivec2(pixel_place), sample_number);
    }
    pixel = sum / float(samples);
}
