// Reads back the lit picture and its depths.
#include "common.glsl"

uniform sampler2D lit;
uniform sampler2D depths;
uniform vec3 eye;
uniform vec3 view_right;
uniform vec3 view_down;
uniform vec3 view_ahead;
uniform vec2 depth_range;
uniform vec4 texels;  // across and down, then two over each

// Inches in front of the eye, for a value from the depth buffer.
float linear_depth(float stored) {
    return depth_range.x * depth_range.y / mix(depth_range.y, depth_range.x, stored);
}

float depth_at(vec2 spot) { return linear_depth(textureLod(depths, spot, 0.0).r); }

// The ray through a spot of the picture, scaled to advance an inch in depth.
vec3 ray_through(vec2 spot) {
    return view_ahead + (spot.x * 2.0 - 1.0) * view_right + (spot.y * 2.0 - 1.0) * view_down;
}
