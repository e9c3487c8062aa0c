#version 150
#include "finishes.glsl"

out vec3 normal;
out vec3 colour;

void main() {
    normal = table_normal();
    colour = own_colour();
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
