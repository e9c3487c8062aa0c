#version 150
#include "lighting.glsl"

in vec3 own_position;
in vec3 position;
centroid in vec3 normal;
centroid in vec3 colour;
in vec3 shadow_spot;
flat in vec4 material;
out vec4 p3d_FragColor;

void main() {
    // Grit for bases and cloth. A texture would cost too much on triangles this small.
    vec3 cell = fract(floor(own_position * 55.0 + 0.37) * vec3(0.1031, 0.1137, 0.0973));
    float grit = fract(dot(cell, cell.yzx + 33.33) * (cell.x + cell.y)) - 0.5;
    Light light = light_at(position, normalize(normal), material.xyz, 3.6);
    p3d_FragColor = vec4(developed(colour * (1.0 + grit * material.w), light, sunlight(shadow_spot)), UNDRAPED);
}
