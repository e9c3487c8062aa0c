#version 150
// A studio: floorboards in a pool of lamplight, which fade into a cloth painted as the sky.
// CLOTH is 0 when the camera looks too far down to see it, or there is no table.
#include "common.glsl"

const vec2 BOARD = vec2(52.0, 5.5);  // inches
const float CLOTH_STARTS = -0.34;  // as in room.py

uniform sampler2D broad_patterns;
uniform vec3 eye;
uniform vec2 table;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 room_floor;
uniform vec3 gloom;
uniform vec4 floor_plan;  // the middle of the table's shadow, the floor's height, and 1 with a table
uniform vec4 texels;

in vec3 ray;
out vec4 p3d_FragColor;

vec3 floorboards(vec2 spot, float pixel) {
    float row = floor(spot.y / BOARD.y), across = spot.y / BOARD.y - row;
    float along = spot.x / BOARD.x + row * 0.381;
    float tone = fract((floor(along) * 0.618 + row * 0.437) * (row * 0.73 + 3.1));
    vec2 wood = textureLod(broad_patterns, spot * vec2(0.0012, 0.022) + tone, 0.0).ba - 0.5;
    vec2 joints = (0.5 - abs(vec2(fract(along), across) - 0.5)) * BOARD;
    float joint = clamp(1.0 - min(joints.x, joints.y) / (0.06 + pixel), 0.0, 1.0);
    float detail = tone * 0.2 - 0.1 + wood.x * 0.3 + wood.y * 0.22 - joint * 0.4;
    return room_floor * (1.0 + detail * clamp(1.3 - pixel * 1.5, 0.0, 1.0));
}

void main() {
    float steps = (floor_plan.z - eye.z) / min(ray.z, -1e-3);
    vec2 spot = eye.xy + ray.xy * steps;
    vec2 beyond = max(abs(spot - floor_plan.xy) - table * 0.5 + 9.0, 0.0);
    float outside = length(beyond);
    vec3 boards = floorboards(spot, fwidth(spot.y)) * (0.42 + 0.58 * ramp(2.0, 20.0, outside));
    vec3 colour = mix(gloom, boards, floor_plan.w / (1.0 + outside * outside / 11000.0));
#if CLOTH
    vec3 way = normalize(ray);
    vec2 clouds = textureLod(broad_patterns, way.xy / (abs(way.z) + 0.22) * 0.13, 0.0).rg - 0.5;
    vec3 above = mix(horizon, zenith, ramp(-0.1, 0.45, way.z));
    above = mix(above, horizon * 1.12, ramp(-0.1, 0.4, clouds.x + clouds.y) * ramp(0.0, 0.12, way.z));
    float haze = ramp(CLOTH_STARTS, 0.0, way.z);
    colour = mix(colour, above, haze * haze);
#endif
    p3d_FragColor = vec4(colour, UNDRAPED);
}
