#version 150
#include "overlay.glsl"

const int DASHED = 1, INCHES = 2;

uniform vec3 ink;
uniform float stroke;
in vec3 across;
in float inches;
out vec4 p3d_FragColor;

void main() {
    bool odd_inch = int(stroke) == INCHES && fract(inches * 0.5) > 0.5;
    bool gap = int(stroke) == DASHED && fract(inches * 1.25) > 0.6;
    vec4 line = stroked(odd_inch ? ink * 0.45 : ink, (abs(across.x) - across.y) / across.z);
    p3d_FragColor = vec4(line.rgb, line.a * float(!gap) * (1.0 - 0.62 * hiddenness(0.25)));
}
