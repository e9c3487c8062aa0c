// Reads back what the surface pass stored.
#include "common.glsl"

uniform sampler2D normals;
uniform sampler2D depths;
uniform vec3 eye;
uniform vec3 view_right;
uniform vec3 view_down;
uniform vec3 view_ahead;
uniform vec2 depth_range;
uniform vec2 nudge;
uniform vec4 texels;  // across and down, then two over each

// Inches in front of the eye, for a value from the depth buffer.
float linear_depth(float stored) {
    return depth_range.x * depth_range.y / mix(depth_range.y, depth_range.x, stored);
}

ivec2 texel_at(vec2 spot) { return ivec2(clamp(spot, 0.0, 0.9999) * texels.xy); }

// The ray through the middle of a texel, scaled to advance an inch in depth.
vec3 ray_through(ivec2 texel) {
    vec2 clip = (vec2(texel) + 0.5) * texels.zw - 1.0 - nudge;
    return view_ahead + clip.x * view_right + clip.y * view_down;
}

float depth_at(ivec2 texel) { return linear_depth(texelFetch(depths, texel, 0).r); }
