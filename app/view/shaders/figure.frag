#version 150
#include "common.glsl"

// Bases and feet get no silhouette, or every slope and tuft would give them one.
const float ANKLES = 0.32;

uniform vec2 silhouette;

in vec3 position;
in vec3 normal;
in vec3 colour;
flat in vec4 grain;
flat in float material;
out vec4 p3d_FragData[2];

void main() {
    vec2 mark = silhouette * step(ANKLES, position.z);
    // Grit for bases and cloth. A texture would cost too much on triangles this small.
    vec3 cell = fract(floor(position * 55.0 + 0.37) * vec3(0.1031, 0.1137, 0.0973));
    float grit = fract(dot(cell, cell.yzx + 33.33) * (cell.x + cell.y)) - 0.5;
    p3d_FragData[0] = vec4(colour * (1.0 + 0.55 * grit * grain.x * grain.x), mark.x);
    p3d_FragData[1] = vec4(pack_surface(normal, material + FIGURE), mark.y);
}
