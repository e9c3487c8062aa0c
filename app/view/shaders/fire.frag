#version 150
#include "overlay.glsl"

uniform vec4 ball;
uniform float clock;
in vec2 spot;
out vec4 p3d_FragColor;

float speck(vec2 cell) { return fract(sin(dot(mod(cell, 64.0), vec2(12.9898, 78.233))) * 43758.5453); }

float swirl(vec2 at) {
    vec2 cell = floor(at), share = smoothstep(0.0, 1.0, fract(at));
    vec2 low = vec2(speck(cell), speck(cell + vec2(1, 0)));
    vec2 column = mix(low, vec2(speck(cell + vec2(0, 1)), speck(cell + 1.0)), share.y);
    return mix(column.x, column.y, share.x);
}

void main() {
    vec2 at = vec2(spot.x * 2.6, spot.y * 3.0 - clock * 2.4) + ball.xy * 7.3;
    float licks = 0.65 * swirl(at) + 0.35 * swirl(at * 2.0 - vec2(0.0, clock * 2.0));
    float body = (1.0 - spot.x * spot.x) * ramp(0.0, 0.2, spot.y);
    float heat = body * (1.15 - spot.y) - licks * (0.25 + 0.75 * spot.y) - 0.04;
    vec3 colour = mix(vec3(0.8, 0.13, 0.02), vec3(1.0, 0.55, 0.08), ramp(0.05, 0.3, heat));
    colour = mix(colour, vec3(1.0, 0.94, 0.6), ramp(0.35, 0.75, heat));
    p3d_FragColor = vec4(colour, 0.78 * ramp(0.0, 0.14, heat) * (1.0 - hiddenness(0.7)));
}
