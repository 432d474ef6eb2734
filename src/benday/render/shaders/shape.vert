// A thing's shape in one colour: its ink, its silhouette, or only its depth.

#include "air.glsl"
#include "cut_out_vertex.glsl"
#include "mesh_deformers.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 push;
#ifdef CUT_OUT
layout(location = 2) in vec4 vertex_colour;
#else
const vec4 vertex_colour = vec4(1.0);
#endif

uniform mat4 world_to_clip;
uniform mat3 world_to_view;
uniform vec2 push_size;
uniform vec2 shift;
uniform vec4 ink;
uniform float marks_ink; // If 1, ink that fog has hardly touched gets an alpha of 0.

#if defined(INK) || defined(SILHOUETTE)
flat out vec4 premultiplied;
#endif

void main() {
    load_thing();
    Deformed moved = deformed(position, push);
    vec4 world = mesh_to_world * vec4(moved.point, 1.0);
    gl_Position = world_to_clip * world;
    pass_on_texture(vertex_colour.a);

#ifdef INK
    premultiplied = through_air(ink.rgb, world.xyz) * ink.a;
#ifndef FADES
    const float thin_fog = 0.2;
    premultiplied.a *= 1.0 - marks_ink * step(fog_at(world.xyz), thin_fog);
#endif
#endif

#ifdef SILHOUETTE
    // It counts as a little nearer than it is, or what a thing stands on would hide its feet.
    const float nearer_metres = 0.25;
    vec4 nearer = world_to_clip * vec4(world.xyz + nearer_metres * normalize(view.eye - world.xyz), 1.0);
    gl_Position.z = nearer.w > view.near_plane ? nearer.z / nearer.w * gl_Position.w : gl_Position.z;
    premultiplied = vec4(thing_silhouette().rgb, 1.0) * thing_silhouette().a;
#endif

#ifdef SHIFTED
    gl_Position.xy += shift * gl_Position.w;
#endif

#ifdef PUSHED
    // The transform's scale is left out, so that stretching a thing does not stretch its outline.
    // Pushing after the projection, times w, makes the line as wide at any distance.
    mat3 turn = mat3(normalize(mesh_to_world[0].xyz), normalize(mesh_to_world[1].xyz),
                     normalize(mesh_to_world[2].xyz));
    gl_Position.xy += (world_to_view * (turn * moved.push)).xy * push_size * gl_Position.w;
#endif
}
