#version 150
#include "common.glsl"

// Bases and feet get no silhouette, or every slope and tuft would give them one.
const float ANKLES = 0.32;

uniform vec2 silhouette;

in vec3 position;
in vec3 normal;
in vec3 colour;
flat in float material;
out vec4 p3d_FragData[2];

void main() {
    vec2 mark = silhouette * step(ANKLES, position.z);
    p3d_FragData[0] = vec4(colour, mark.x);
    p3d_FragData[1] = vec4(pack_surface(normal, material + FIGURE), mark.y);
}
