#version 150
#include "draping.glsl"

const float EDGE = 0.36;  // the coverage at which the tint ends
const float COVERAGE_PER_INCH = 1.0;

uniform sampler2DArray field;  // colour times coverage, and coverage
uniform vec4 plan;
uniform vec2 heights;
uniform float opacity;
out vec4 p3d_FragColor;

void main() {
    Landing here = landing();
    vec3 low = vec3(plan.xy, heights.x);
    vec3 spot = (here.position - low) / (vec3(plan.zw, heights.y) - low);
    vec4 found = textureLod(field, vec3(spot.xy, floor(spot.z * textureSize(field, 0).z)), 0.0);
    vec3 ink = found.rgb / max(found.a, 1e-3);

    float inside = (found.a - EDGE) / COVERAGE_PER_INCH;
    float pixels = inside / contour_pixel(inside, min(here.pixel, 0.1));
    float rim = clamp(2.2 - pixels, 0.0, 1.0);
    float alpha = mix(opacity, 0.92, rim) * clamp(pixels + 0.5, 0.0, 1.0) * here.level;
    bool shown = spot == clamp(spot, 0.0, 1.0);
    p3d_FragColor = vec4(mix(ink, vec3(1.0), 0.25 * rim), alpha * float(shown));
}
