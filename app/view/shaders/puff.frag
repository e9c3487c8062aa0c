#version 150
#include "overlay.glsl"

uniform vec4 ball;
uniform vec4 ink;
in vec2 spot;
out vec4 p3d_FragColor;

void main() {
    float thickness = max(1.0 - dot(spot, spot), 0.0);
    float room = (depth_at(spot_here()) - linear_depth(gl_FragCoord.z)) / ball.w;
    float alpha = ink.a * ramp(0.0, 0.8, thickness) * ramp(-1.0, 0.3, room);
    p3d_FragColor = vec4(ink.rgb * (1.0 + 0.7 * thickness * thickness * thickness), alpha);
}
