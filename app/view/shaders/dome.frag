#version 150
#include "overlay.glsl"

uniform sampler2D broad_patterns;
uniform vec3 to_sun;
uniform vec4 ball;  // centre and radius
uniform vec4 ink;
uniform float clock;
out vec4 p3d_FragColor;

// This pixel's ray through a ball of radius 1.
struct Passage {
    vec3 skin;  // where it enters
    vec3 closest;  // where it comes nearest to the centre
    vec3 end;  // where it meets the table, or a figure
    vec3 way;
    float half_chord;
    float crossed;
};

// From about -0.5 to 0.5, over a ball of radius 1. Each dome has its own.
float billows(vec3 point, float scale) {
    vec3 spot = point * scale + ball.xyx * 0.037;
    vec3 shares = point * point / max(dot(point, point), 1e-4);
    vec3 found = vec3(texture(broad_patterns, spot.yz).b, texture(broad_patterns, spot.zx).b, texture(broad_patterns, spot.xy).b);
    return dot(found, shares) - 0.5;
}

// From a point to the speck, placed at random, in its cell of a lattice of unit cubes.
float to_speck(vec3 point) {
    vec3 luck = fract(sin(floor(point) * mat3(12.9, 78.2, 37.7, 39.3, 11.1, 83.1, 73.2, 52.2, 9.1)) * 437.585);
    return length(fract(point) - 0.3 - 0.4 * luck);
}

// 1 on a line at each whole number, `width` to either side.
float lines(float value, float width) {
    return ramp(width + fwidth(value), width * 0.5, abs(fract(value + 0.5) - 0.5));
}

float rim(Passage p) { return (1.0 - p.half_chord) * (1.0 - p.half_chord) + ramp(0.25, 0.05, p.crossed); }

float edge(Passage p) { return ramp(0.0, 0.12, p.crossed) * ramp(0.0, 0.25, p.half_chord); }

vec4 smoke(Passage p) {
    float lumps = billows(p.skin, 0.06);
    float lean = (lumps - billows(p.skin + to_sun * 0.16, 0.06)) * 0.65;
    float thickness = ramp(0.0, 0.55, min(p.crossed * 2.5, p.half_chord) * (1.0 + lumps * 1.4) - 0.1);
    return vec4(ink.rgb * (0.8 + 0.27 * dot(p.skin, to_sun) + lean + lumps * 0.15), thickness);
}

vec4 chaff(Passage p) {
    vec4 soot = smoke(p);
    float glint = ramp(0.24, 0.1, to_speck(p.skin * ball.w * 4.0));
    return vec4(mix(soot.rgb * 1.2, vec3(0.9, 0.95, 1.0), glint), soot.a * 1.18);
}

// Thin enough to see through, and in layers.
vec4 mist(Passage p) {
    float wisps = billows(p.skin * vec3(0.6, 0.6, 3.0), 0.07);
    float low = ramp(1.1, 0.1, p.skin.z);
    float thickness = ramp(0.0, 0.7, min(p.crossed * 2.0, p.half_chord)) * (0.55 + 0.2 * low + 1.3 * wisps);
    return vec4(ink.rgb * (1.05 + 0.2 * dot(p.skin, to_sun) + 0.7 * wisps), clamp(thickness, 0.0, 0.9));
}

vec4 froth(Passage p) {
    vec4 gas = mist(p);
    float gap = to_speck(p.skin * ball.w * 2.1);
    float bubble = (ramp(0.07, 0.02, abs(gap - 0.27)) + 0.3 * step(gap, 0.27)) * edge(p);
    return over(vec4(mix(ink.rgb, vec3(1.0, 1.0, 0.7), 0.55), min(bubble, 1.0)), gas);
}

vec4 plasma(Passage p) {
    float arcs = ramp(0.035, 0.0, abs(billows(p.skin, 0.04)));
    vec3 colour = mix(ink.rgb, vec3(1.0), min(0.15 * p.half_chord + 0.55 * arcs + 0.6 * rim(p), 1.0));
    return vec4(colour, min(0.5 + 0.5 * billows(p.skin, 0.06) + 0.4 * arcs + rim(p), 1.0) * edge(p));
}

// A bell jar, ruled like a globe.
vec4 glass(Passage p) {
    float around = lines(atan(abs(p.skin.y), p.skin.x) / TAU * 12.0, 0.025) * ramp(0.97, 0.85, p.skin.z);
    float ruled = max(around, lines(asin(clamp(p.skin.z, -1.0, 1.0)) / TAU * 20.0, 0.03));
    float gleam = pow(max(dot(reflect(p.way, p.skin), to_sun), 0.0), 30.0);
    float strength = 0.2 + 0.75 * rim(p) + 0.55 * ruled + gleam;
    return vec4(mix(ink.rgb, vec3(1.0), min(gleam + 0.3 * ruled, 1.0)), min(strength, 1.0) * edge(p));
}

// A black heart, with arms of light that wind into it.
vec4 vortex(Passage p) {
    float out_by = length(p.closest);
    float turn = atan(dot(p.closest, normalize(view_down)), dot(p.closest, normalize(view_right)));
    float arms = 0.5 + 0.5 * sin(3.0 * turn + 11.0 * out_by + 2.5 * clock + 5.0 * billows(p.skin, 0.05));
    float glow = ramp(0.3, 0.85, out_by) * (0.12 + arms * arms) + 0.9 * ramp(0.05, 0.0, abs(out_by - 0.34));
    vec3 colour = ink.rgb * glow + vec3(1.0, 0.85, 1.0) * pow(min(glow, 1.0), 5.0) * 0.6;
    return vec4(colour, 1.24 * ramp(0.0, 0.08, p.crossed) * ramp(0.0, 0.3, p.half_chord));
}

// 1 where the ray ends on a floor under the ball, and not on a figure.
float floored(Passage p) {
    return ramp(1.0, 0.98, length(p.end.xy)) * step(abs(p.end.z), 1.0) * ramp(WALL, FLOOR, kind_here());
}

vec4 trefoil(Passage p) {
    float out_by = length(p.end.xy), soft = fwidth(out_by);
    float blades = ramp(-0.04, 0.04, sin(3.0 * atan(p.end.y, p.end.x))) * ramp(0.22, 0.22 + soft, out_by);
    float symbol = max(blades * ramp(0.82 + soft, 0.82, out_by), ramp(0.14 + soft, 0.14, out_by));
    vec4 paint = vec4(mix(ink.rgb, SHADE, symbol), (0.62 + 0.3 * symbol) * floored(p));
    return over(vec4(ink.rgb, 0.13 * p.crossed * p.half_chord), paint);
}

vec4 net(Passage p) {
    float out_by = length(p.end.xy), turn = atan(p.end.y, p.end.x) / TAU;
    float spokes = ramp(0.035, 0.012, abs(fract(turn * 14.0 + 0.5) - 0.5) * out_by * ball.w * TAU / 14.0);
    float sag = abs(sin(turn * 7.0 * TAU)) * 0.05 * out_by;
    float strands = max(spokes, lines((out_by + sag) * ball.w * 2.0, 0.05));
    return vec4(mix(ink.rgb, vec3(1.0), 0.3 * strands), (0.2 + 0.9 * strands) * floored(p));
}

void main() {
    vec3 ray = ray_through(spot_here()), start = (eye - ball.xyz) / ball.w;
    Passage p;
    p.way = normalize(ray);
    float middle = -dot(start, p.way), stops = depth_at(spot_here()) * length(ray) / ball.w;
    p.closest = start + p.way * middle;
    p.half_chord = sqrt(max(1.0 - dot(p.closest, p.closest), 0.0));
    float enters = max(middle - p.half_chord, 0.0);
    p.crossed = max(min(middle + p.half_chord, stops) - enters, 0.0);
    p.skin = start + p.way * enters;
    p.end = start + p.way * stops;

    vec4 colour;
    switch (FORM) {
        case 0: colour = smoke(p); break;
        case 1: colour = chaff(p); break;
        case 2: colour = mist(p); break;
        case 3: colour = froth(p); break;
        case 4: colour = plasma(p); break;
        case 5: colour = glass(p); break;
        case 6: colour = vortex(p); break;
        case 7: colour = trefoil(p); break;
        default: colour = net(p);
    }
    p3d_FragColor = vec4(colour.rgb, min(colour.a * ink.a, 1.0));
}
