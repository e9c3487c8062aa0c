#version 150
// How much of the sky is open, judged by how far the depths on opposite sides of a pixel fold
// towards the eye. Each pixel of a square of four tries other directions, and compose.frag
// averages them. The renderer defines PAIRS, so that the loop unrolls.
#include "scene.glsl"

const float REACH = 1.5;  // inches
const float TURN = TAU * 0.5 / PAIRS;
const mat2 NEXT_PAIR = mat2(cos(TURN), sin(TURN), -sin(TURN), cos(TURN));

uniform vec2 picture_per_inch;  // an inch from the eye
out vec4 p3d_FragColor;
in vec2 spot;

void main() {
    // From the middle of a texel, opposite taps are equally far.
    vec2 middle = (floor(spot * texels.xy - 0.25) + 0.5) * texels.zw * 0.5;
    float depth = depth_at(middle);
    vec2 odd = step(0.5, fract(gl_FragCoord.xy * 0.5));
    float dither = odd.x * 0.5 + abs(odd.x - odd.y) * 0.25;
    float angle = (odd.y * 0.5 + odd.x * 0.25 + 0.1) * TURN;
    vec2 spoke = vec2(cos(angle), sin(angle));
    float reach = REACH * min(depth / 9.0, 1.0);
    vec2 scale = picture_per_inch / depth;
    // A tap past the picture's edge would find a fold that is not there.
    vec2 room = (0.5 - abs(middle - 0.5)) / scale;
    float most = min(room.x, room.y), hidden = 0.0;
    for (int pair = 0; pair < PAIRS; pair++) {
        // Taps crowd towards the middle, which gives tight contact shadows as well as broad ones.
        float share = (pair + dither + 0.125) / PAIRS;
        float inches = min(reach * (0.06 + share * share), most);
        vec2 offset = spoke * scale * inches;
        vec2 nearer = depth - vec2(depth_at(middle + offset), depth_at(middle - offset));
        vec2 squared = nearer * nearer + inches * inches;
        float fold = inches * (nearer.x + nearer.y) * inversesqrt(squared.x * squared.y);
        float farthest = max(nearer.x, nearer.y);
        hidden += max(fold - 0.15, 0.0) * max(1.0 - farthest * farthest / (3.0 * REACH), 0.0);
        spoke = NEXT_PAIR * spoke;
    }
    p3d_FragColor = vec4(1.0 - min(hidden * (0.8 / PAIRS), 0.5));
}
