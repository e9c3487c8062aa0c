#version 150
#include "overlay.glsl"

// In the order of overlays.Pattern.
const int FILL = 0, FRAME = 1, HATCH = 2, CORNERS = 3;

uniform vec4 ink;
uniform float style;
uniform float clock;
uniform float afloat;
in vec2 spot;
in float height;
out vec4 p3d_FragColor;

void main() {
    float edge = max(abs(spot.x), abs(spot.y)), soft = length(fwidth(spot)) * 0.6;
    float inside = ramp(0.86 + soft, 0.86 - soft, edge), alpha;
    float border = inside * ramp(0.76 - soft, 0.76 + soft, edge);
    if (int(style) == FILL) {
        alpha = max(border, 0.36 * inside);
    } else if (int(style) == FRAME) {
        alpha = ramp(0.36 + soft, 0.36 - soft, abs(spot.x) + abs(spot.y));
        alpha = max(alpha, border);
    } else if (int(style) == HATCH) {
        float stripe = abs(fract((spot.x + spot.y) * 1.5) - 0.5);
        alpha = ramp(0.15 + soft, 0.15 - soft, stripe);
    } else if (int(style) == CORNERS) {
        float arm = ramp(0.55 - soft, 0.55 + soft, min(abs(spot.x), abs(spot.y)));
        alpha = arm * ramp(0.84 - soft, 0.84 + soft, edge);
    } else {
        float radius = length(spot), behind = fract(clock * 0.6 - radius);
        alpha = ramp(0.0, soft + 0.02, behind) * ramp(0.45, 0.0, behind) * ramp(1.0, 0.45, radius);
    }
    // Walls and models hide it, and a deck that is cut away has no floor to take it.
    float surface = eye.z + ray_through(spot_here()).z * depth_at(spot_here());
    float on_floor = max(ramp(0.32, 0.22, abs(surface - height)), afloat);
    float behind_wall = 0.3 * float(surface > height && surface < height + 1.1);
    p3d_FragColor = vec4(ink.rgb, ink.a * alpha * max(on_floor, behind_wall));
}
