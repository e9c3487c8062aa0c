#version 150
#include "common.glsl"

// Members of models.mesh.Finish.
const int METAL = 1, EARTH = 7, RUSTY = 9, GLOW = 11;

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 finish_grains[12];
uniform vec4 finish_looks[12];
uniform vec3 soil;

in vec4 p3d_Vertex;
in vec3 outward;
in vec4 paint;

out vec3 position;
out vec3 normal;
out vec3 colour;
flat out vec4 grain;
flat out vec2 weathering;  // stains and rust
flat out float material;

void main() {
    int finish = int(paint.a + 0.5);
    vec4 look = finish_looks[finish];
    position = p3d_Vertex.xyz;
    normal = mat3(p3d_ModelMatrix) * outward;
    colour = finish == EARTH ? paint.rgb * soil : paint.rgb;
    grain = finish_grains[finish];
    weathering = vec2(look.x, finish == RUSTY);
    material = look.y + (finish == METAL ? METALLIC : 0) + (finish == GLOW ? GLOWING : 0);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
