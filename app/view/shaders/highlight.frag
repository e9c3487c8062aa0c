#version 150
#include "overlay.glsl"

uniform vec3 ink;
in vec3 normal;
out vec4 p3d_FragColor;

void main() {
    float rim = 1.0 - abs(dot(normalize(normal), view_ahead));
    p3d_FragColor = vec4(ink, (0.27 + 0.25 * rim * rim) * (1.0 - hiddenness(0.02)) * min(kind_here() / WALL, 1.0));
}
