// A light at one place, which fades with distance and toward the edge of its beam. It is a
// part of light.glsl.

uniform vec3 lamp_at;
uniform vec2 lamp_span; // Metres at which it starts to fade, and is gone.
uniform vec3 lamp_beam;
uniform vec2 lamp_cone; // Cosines to the beam at which it is gone, and starts to fade.
uniform vec3 lamp_light;
uniform vec3 lamp_glare;
uniform vec3 lamp_elsewhere;
uniform float lamp_dotting;

vec3 by_lamplight(vec3 colour) {
    const float bands = 4.0;
    vec3 from_lamp = world_place - lamp_at;
    float metres = max(length(from_lamp), 0.001);
    vec3 ray = from_lamp / metres;
    float share = 1.0 - smoothstep(lamp_span.x, lamp_span.y, metres);
    share *= smoothstep(lamp_cone.x, lamp_cone.y, dot(ray, lamp_beam));
    share *= clamp(0.8 - 0.8 * dot(ray, world_facing), 0.55, 1.0);
    share = mix(share, in_dotted_bands(share, bands), lamp_dotting);

    vec3 lit = colour * mix(lamp_elsewhere, lamp_light, share) + lamp_glare * share * share;
    return mix(min(lit, 1.0), colour, glows());
}
