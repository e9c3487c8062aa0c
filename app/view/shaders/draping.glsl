// The surface that a decal lands on at this fragment.
#include "overlay.glsl"

struct Landing {
    vec3 position;
    vec3 ray;
    float pixel;  // inches
    float level;  // 1 where a model could stand, 0 on a wall
    float terrain;  // 0 on a figure or the room
};

Landing landing() {
    float depth = depth_at(spot_here()), kind = kind_here();
    vec3 position = eye + ray_through((floor(spot_here() * texels.xy) + 0.5) / texels.xy) * depth;
    vec3 ray = ray_through(spot_here());
    float level = ramp(WALL, FLOOR, kind);
    // The depths may be coarser than the picture. A level plane has no such steps.
    if (ray.z < -0.1 && level > 0.5) position = eye + ray * (position.z - eye.z) / ray.z;
    return Landing(position, ray, pixel_inches(depth), level, min(kind / WALL, 1.0));
}

// Inches a pixel across the contours of a distance, which a slanting view stretches.
float contour_pixel(float inches, float pixel) {
    return clamp(length(vec2(dFdx(inches), dFdy(inches))) * pixel_ratio, pixel, 2.5 * pixel);
}
