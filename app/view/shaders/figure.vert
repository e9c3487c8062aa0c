#version 150
#include "lighting.glsl"
#include "finishes.glsl"

out vec3 own_position;
out vec3 position;
centroid out vec3 normal;
centroid out vec3 colour;
out vec3 shadow_spot;
flat out vec4 material;  // and how gritty

void main() {
    float speckle = finish_grains[finish()].x;
    own_position = p3d_Vertex.xyz;
    position = table_position();
    normal = table_normal();
    colour = own_colour();
    shadow_spot = in_shadow_map(position, normal);
    material = vec4(own_material(), 0.55 * speckle * speckle);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
