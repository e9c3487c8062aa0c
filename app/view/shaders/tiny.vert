#version 150
// For triangles of a few pixels, which are lit and shadowed at their corners alone.
#include "lighting.glsl"
#include "finishes.glsl"

uniform float is_figure;
centroid out vec4 colour;

void main() {
    vec3 position = table_position(), normal = table_normal(), material = own_material();
    vec3 own = mix(by_moonlight(own_colour()), own_colour(), max(is_figure, material.z));
    Light light = light_at(position, normal, material, 0.4 + 3.2 * is_figure);
    colour.rgb = developed(own, light, textureLod(shadow_map, in_shadow_map(position, normal), 0.0));
    colour.a = mix(wall_or_floor(normal), UNDRAPED, is_figure);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
