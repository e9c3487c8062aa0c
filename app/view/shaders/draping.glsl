// The surface that a decal lands on at this fragment.
#include "overlay.glsl"

struct Landing {
    vec3 position;
    vec3 ray;
    float pixel;  // inches
    float level;  // 1 where a model could stand, 0 on a wall
    bool terrain;
};

Landing landing() {
    ivec2 texel = texel_here();
    vec4 surface = texelFetch(normals, texel, 0);
    float stored = texelFetch(depths, texel, 0).r;
    float depth = linear_depth(stored);
    vec3 position = eye + ray_through(texel) * depth;
    vec2 clip = gl_FragCoord.xy / picture_size * 2.0 - 1.0;
    vec3 ray = view_ahead + clip.x * view_right + clip.y * view_down;
    float level = ramp(0.35, 0.55, unpack_normal(surface).z);
    // The depths may be nudged, or coarser than the picture. A level plane has no such steps.
    if (ray.z < -0.1 && level > 0.5) position = eye + ray * (position.z - eye.z) / ray.z;
    bool terrain = stored < 1.0 && (unpack_material(surface) & FIGURE) == 0;
    return Landing(position, ray, pixel_inches(depth), level, terrain);
}

// Inches a pixel across the contours of a distance, which a slanting view stretches.
float contour_pixel(float inches, float pixel) {
    return clamp(length(vec2(dFdx(inches), dFdy(inches))) * pixel_ratio, pixel, 2.5 * pixel);
}
