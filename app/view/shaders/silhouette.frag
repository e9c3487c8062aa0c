#version 150
// A figure behind terrain: a wash of its colour, and round that, drawn swollen, a bright rim.

// Bases and feet get no silhouette, or every slope and tuft would give them one.
const float ANKLES = 0.32;

uniform vec3 tint;
uniform float swollen;
in float height;
out vec4 p3d_FragColor;

void main() {
    if (height < ANKLES) discard;
    p3d_FragColor = mix(vec4(tint, 0.3), vec4(tint * 0.6 + 0.4, 0.85), swollen);
}
