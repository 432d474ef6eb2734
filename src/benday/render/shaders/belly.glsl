// Widens a mesh about an upright line, most of all at one height. Lengths are the mesh's own.

#ifdef BELLY
uniform float belly_swell;
uniform vec3 belly_centre;
uniform float belly_reach;

// From -1, where the belly starts, to 1, where it ends.
float up_the_belly(vec3 point) {
    return clamp((point.y - belly_centre.y) / belly_reach, -1.0, 1.0);
}

float widening(float up) {
    float hump = 1.0 - up * up;
    return 1.0 + belly_swell * hump * hump;
}

vec3 swollen(vec3 point) {
    vec2 outward = point.xz - belly_centre.xz;
    point.xz = belly_centre.xz + outward * widening(up_the_belly(point));
    return point;
}

// Normals lean up above the belly's middle and down below it, so that it is lit as a round thing.
vec3 swollen_normal(vec3 point, vec3 normal) {
    float up = up_the_belly(point);
    float slope = -4.0 * belly_swell * up * (1.0 - up * up) / belly_reach;
    vec2 outward = point.xz - belly_centre.xz;
    normal.y = normal.y * widening(up) - slope * dot(outward, normal.xz);
    return normal;
}
#else
vec3 swollen(vec3 point) {
    return point;
}

vec3 swollen_normal(vec3 point, vec3 normal) {
    return normal;
}
#endif
