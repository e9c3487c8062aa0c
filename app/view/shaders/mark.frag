#version 150
#include "draping.glsl"

// In the order of figures.Mark.
const int SELECTED = 0, HOVERED = 1, TARGET = 2;

uniform vec4 base;  // centre and radius
uniform vec3 ink;
uniform float style;
out vec4 p3d_FragColor;

void main() {
    Landing here = landing();
    // Behind terrain the ring is drawn faintly, level with the base.
    vec3 level = eye + here.ray * (base.z - eye.z) / here.ray.z;
    bool covered = here.position.z > base.z + 0.3 + 0.6 * base.w;
    vec2 offset = (covered ? level : here.position).xy - base.xy;
    float beyond = length(offset) - base.w - 0.13;
    float pixel = contour_pixel(beyond, here.pixel);
    float turn = atan(offset.x, offset.y) / TAU;

    float outside;
    if (int(style) == SELECTED) {
        outside = abs(beyond) - max(0.055, pixel);
    } else if (int(style) == HOVERED) {
        outside = abs(abs(beyond - 0.04) - 0.08) - 0.5 * pixel;
    } else if (int(style) == TARGET) {
        float spike = abs(fract(turn * 4.0) - 0.5) * base.w * 2.0 - beyond * 0.7;
        outside = min(abs(beyond) - 0.7 * pixel, max(spike, beyond - 0.3));
    } else {
        float gap = (abs(fract(turn * 8.0) - 0.5) - 0.28) * base.w;
        outside = max(abs(beyond) - max(0.035, 0.8 * pixel), gap);
    }
    vec4 ring = stroked(ink, outside / pixel);
    bool shown = here.position.z > base.z - 0.3 - base.w;
    p3d_FragColor = vec4(ring.rgb, ring.a * here.terrain * float(shown) * (covered ? 0.55 : 1.0));
}
