#version 150
#include "draping.glsl"

const int SECTOR = 0, TEARDROP = 1;

uniform vec3 form;  // which, and its two measures
uniform vec4 placing;  // x, y, and the sine and cosine of the facing
uniform vec4 ink;  // alpha is that of the fill
uniform float dashed;
uniform vec2 heights;
uniform float headroom;  // inches over the ground, above which it is not drawn
uniform sampler2D ground_heights;
uniform vec4 ground_grid;  // scale and offset, from the table to that texture
out vec4 p3d_FragColor;

// Each gives the inches outside its edge, for a point on its right-hand side.
float sector(vec2 point, float radius, float half_angle) {
    float round_edge = length(point) - radius;
    vec2 side = vec2(sin(half_angle), cos(half_angle));
    float straight = length(point - side * clamp(dot(point, side), 0.0, radius));
    return half_angle > 3.14 ? round_edge : max(round_edge, straight * sign(side.y * point.x - side.x * point.y));
}

float teardrop(vec2 point, float radius, float bulb) {
    float flare = radius / bulb;
    vec2 side = vec2(flare, sqrt(1.0 - flare * flare));
    float along = dot(point, side);
    if (along < 0.0) return length(point);
    if (along > side.y * bulb) return length(point - vec2(0.0, bulb)) - radius;
    return dot(point, vec2(side.y, -side.x));
}

void main() {
    Landing here = landing();
    vec2 offset = here.position.xy - placing.xy;
    vec2 point = vec2(abs(dot(offset, placing.wz * vec2(1, -1))), dot(offset, placing.zw));
    vec2 beyond = abs(point) - form.yz;
    float outside = max(beyond.x, beyond.y);
    float along = beyond.x > beyond.y ? point.y : point.x;
    if (int(form.x) == SECTOR) {
        outside = sector(point, form.y, form.z);
        along = atan(point.x, point.y) * ceil(form.y * TAU) / TAU;
    } else if (int(form.x) == TEARDROP) {
        outside = teardrop(point, form.y, form.z);
    }
    vec4 line = stroked(ink.rgb, abs(outside) / contour_pixel(outside, here.pixel) - 1.0);
    line.a *= (1.0 - dashed * step(0.3, abs(fract(along) - 0.5))) * mix(0.4, 1.0, here.level);
    float glow = 1.0 + 1.2 * ramp(-1.0, 0.0, outside);
    vec4 fill = vec4(ink.rgb, ink.a * glow * step(outside, 0.0) * here.level);
    float ground = textureLod(ground_heights, here.position.xy * ground_grid.xy + ground_grid.zw, 0.0).r;
    float lowest = max(heights.x, ground - 2.0);  // not on the table's legs
    bool in_reach = here.position.z > lowest && here.position.z < min(heights.y, ground + headroom);
    p3d_FragColor = over(line, fill) * vec4(1, 1, 1, here.terrain * float(in_reach));
}
