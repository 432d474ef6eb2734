// Reads the map of recent motion.

uniform sampler2D trodden_map;
uniform vec3 trodden_square; // Its corner, and one over its side.

vec2 push_at(vec2 place) {
    vec2 stored = textureLod(trodden_map, (place - trodden_square.xy) * trodden_square.z, 0.0).xy;
    return (255.0 * stored - 128.0) / 127.0;
}
