// What overlays know of the picture beneath them.
#include "scene.glsl"

const vec3 SHADE = vec3(0.05, 0.055, 0.07);  // edges every line, so it shows on snow as on mud

uniform vec2 picture_size;
uniform float pixel_ratio;

vec2 spot_here() { return gl_FragCoord.xy / picture_size; }

// UNDRAPED, WALL or FLOOR, or between them at an edge.
float kind_here() { return textureLod(lit, spot_here(), 0.0).a; }

// Inches across one pixel, at this depth.
float pixel_inches(float depth) { return 2.0 * length(view_down) * depth / picture_size.y * pixel_ratio; }

// From 0 to 1, as this fragment goes behind what is already drawn.
float hiddenness(float slack) {
    float depth = linear_depth(gl_FragCoord.z);
    return clamp((depth - depth_at(spot_here())) / (slack + 4.0 * pixel_inches(depth)) - 1.0, 0.0, 1.0);
}

vec4 over(vec4 top, vec4 bottom) {
    float alpha = top.a + bottom.a * (1.0 - top.a);
    return vec4(mix(bottom.rgb, top.rgb, top.a / max(alpha, 1e-4)), alpha);
}

// A line of `ink`, for a fragment that is `outside` pixels beyond its side.
vec4 stroked(vec3 ink, float outside) {
    vec4 core = vec4(ink, clamp(0.5 - outside * pixel_ratio, 0.0, 1.0));
    return over(core, vec4(SHADE, 0.5 * clamp(1.5 - outside, 0.0, 1.0)));
}
