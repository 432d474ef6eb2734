layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

uniform mat4 model;
uniform mat4 view_projection;

out vec3 world_place;
out vec3 world_facing;

void main() {
    world_place = (model * vec4(position, 1.0)).xyz;
    world_facing = normalize(mat3(model) * normal);
    gl_Position = view_projection * vec4(world_place, 1.0);
}
