#version 150
#include "overlay.glsl"

uniform vec4 ink;
in vec3 normal;
in vec3 colour;
out vec4 p3d_FragColor;

void main() {
    vec3 outward = normalize(normal);
    float light = 0.85 + 0.25 * outward.z - 0.15 * outward.x;
    float rim = 1.0 - abs(dot(outward, view_ahead));
    vec3 tinted = mix(colour * light, vec3(1.0), 0.15 + 0.3 * rim * rim) * ink.rgb;
    p3d_FragColor = vec4(tinted, ink.a * (1.0 - 0.7 * hiddenness(0.05)));
}
