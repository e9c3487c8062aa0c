#version 150
#include "overlay.glsl"

uniform sampler2D broad_patterns;
uniform vec3 to_sun;
uniform vec4 ball;  // centre and radius
uniform vec4 ink;
uniform float glowing;
out vec4 p3d_FragColor;

// From about -0.5 to 0.5, over a ball of radius 1. Each dome has its own.
float billows(vec3 point, float scale) {
    vec3 spot = point * scale + ball.xyx * 0.037;
    vec3 shares = point * point / max(dot(point, point), 1e-4);
    vec3 found = vec3(texture(broad_patterns, spot.yz).b, texture(broad_patterns, spot.zx).b, texture(broad_patterns, spot.xy).b);
    return dot(found, shares) - 0.5;
}

void main() {
    vec3 ray = ray_through(spot_here()), way = normalize(ray), start = (eye - ball.xyz) / ball.w;
    float middle = -dot(start, way);
    vec3 closest = start + way * middle;
    float half_chord = sqrt(max(1.0 - dot(closest, closest), 0.0));
    float enters = max(middle - half_chord, 0.0);
    float leaves = min(middle + half_chord, depth_at(spot_here()) * length(ray) / ball.w);
    float crossed = max(leaves - enters, 0.0);
    vec3 skin = start + way * enters;
    float lumps = billows(skin, 0.06);

    float lean = (lumps - billows(skin + to_sun * 0.16, 0.06)) * 0.65;
    vec3 smoke = ink.rgb * (0.8 + 0.27 * dot(skin, to_sun) + lean + lumps * 0.15);
    float thickness = ramp(0.0, 0.55, min(crossed * 2.5, half_chord) * (1.0 + lumps * 1.4) - 0.1);

    float rim = (1.0 - half_chord) * (1.0 - half_chord) + ramp(0.25, 0.05, crossed);
    float arcs = ramp(0.035, 0.0, abs(billows(skin, 0.04)));
    vec3 plasma = mix(ink.rgb, vec3(1.0), min(0.15 * half_chord + 0.55 * arcs + 0.6 * rim, 1.0));
    float shimmer = min(0.5 + 0.5 * lumps + 0.4 * arcs + rim, 1.0) * ramp(0.0, 0.12, crossed) * ramp(0.0, 0.25, half_chord);

    p3d_FragColor = mix(vec4(smoke, thickness), vec4(plasma, shimmer), glowing) * vec4(1, 1, 1, ink.a);
}
