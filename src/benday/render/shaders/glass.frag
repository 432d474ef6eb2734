// The pane of a tank. What lies behind it fogs with depth, and wavers more at a slant.

#include "scene_copy.glsl"

uniform float clear_metres;

in vec3 world_place;
in vec3 toward_eye;
in vec3 murk_colour;
flat in vec3 wavering; // The phases of its two waves, and its reach in pixels.
flat in vec3 world_facing;
flat in vec4 behind_pane;
flat in vec4 divisor;

out vec4 pixel;

float depth_behind(vec2 pixel_place) {
    vec4 window_point = copied_window_point(pixel_place);
    return dot(behind_pane, window_point) / dot(divisor, window_point);
}

void main() {
    float square_on = dot(normalize(toward_eye), world_facing);
    float slant = sqrt(max(1.0 - square_on * square_on, 0.0));
    float along = world_place.x + world_place.z;
    vec2 waver = sin(vec2(2.6 * world_place.y, 1.7 * along) + wavering.xy);
    vec2 bent = within_copy(gl_FragCoord.xy + waver * wavering.z * slant * slant);

    // What stands before the pane must not be smeared into it.
    float depth = depth_behind(bent);
    bool stays_behind = depth > 0.0;
    vec3 colour = copied_colour(stays_behind ? bent : gl_FragCoord.xy);
    depth = stays_behind ? depth : depth_behind(gl_FragCoord.xy);

    const float least_fog = 0.12;
    float murk = mix(least_fog, 1.0, 1.0 - exp(-max(depth, 0.0) / clear_metres));
    colour = mix(colour, murk_colour, murk);

    // Slanting streaks of shine say that it is glass.
    float stripe = fract((along - 0.6 * world_place.y) / 7.0);
    bool shines = stripe < 0.07 || abs(stripe - 0.11) < 0.012;
    pixel = vec4(mix(colour, vec3(1.0), shines ? 0.2 : 0.0), 1.0);
}
