// Reads the row of the thing that a vertex belongs to, from the table that ThingTable fills.

layout(location = 11) in float thing_row;

uniform sampler2D thing_table;

mat4 mesh_to_world;

vec4 table_texel(int number) {
    return texelFetch(thing_table, ivec2(number & 1023, number >> 10), 0);
}

vec4 thing_texel(int number) {
    return table_texel(7 * int(thing_row) + number);
}

mat4 table_transform(int first) {
    return transpose(mat4(table_texel(first), table_texel(first + 1), table_texel(first + 2),
                          vec4(0.0, 0.0, 0.0, 1.0)));
}

// Call it first of all.
void load_thing() {
    mesh_to_world = table_transform(7 * int(thing_row));
}

vec4 thing_flash() {
    return thing_texel(3);
}

vec3 thing_middle() {
    return thing_texel(4).xyz;
}

const int trait_unlit = 1;
const int trait_sheltered = 2;
const int trait_undotted = 4;
const int trait_rim_lit = 8;

// 1 or 0.
float thing_has(int trait) {
    return float((int(thing_texel(4).w) & trait) != 0);
}

vec4 thing_silhouette() {
    return thing_texel(5);
}

// Where in the table its deformers lie.
int thing_deformers() {
    return int(thing_texel(6).x);
}

// The distance over which a vertex hook's derivatives are taken.
float thing_hook_step() {
    return thing_texel(6).y;
}

// A normal of the mesh, in the world. The cofactors keep it square to a stretched surface.
vec3 normal_in_world(vec3 normal) {
    mat3 axes = mat3(mesh_to_world);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return normalize(cofactors * normal * (1.0 / dot(axes[0], cofactors[0])));
}
