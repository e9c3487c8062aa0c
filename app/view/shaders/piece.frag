#version 150
#include "common.glsl"
#include "relief.glsl"

const float TILE = 3.0;
const vec3 RUST = vec3(0.43, 0.24, 0.13);

uniform sampler2D broad_patterns;
uniform sampler2D finish_patterns;

in vec3 position;
in vec3 normal;
in vec3 colour;
flat in vec4 grain;
flat in vec2 weathering;
flat in float material;
out vec4 p3d_FragData[2];

void main() {
    vec3 outward = normalize(normal);
    vec3 lean = abs(outward);
    bool level = lean.z > 0.72;
    vec2 plan = level ? position.xy : vec2(lean.x > lean.y + 0.02 ? position.y : position.x, position.z);

    // On walls the stains are drawn out downwards, as rain leaves them.
    vec4 broad = texture(broad_patterns, plan * vec2(1.0, level ? 1.0 : 0.4) / 13.0) - 0.5;
    vec4 fine = texture(finish_patterns, plan / TILE) - 0.5;
    float height = dot(fine, grain);
    float stain = (broad.r * 0.5 + broad.b * 0.4) * weathering.x;
    float rust = weathering.y * ramp(0.02, 0.2, broad.b + broad.a * 0.5 + fine.r * 0.3);

    vec3 painted = mix(colour, RUST, rust * 0.8) * (1.0 + height * 0.62);
    painted *= 1.0 + stain * vec3(0.72, 0.8, 0.95);
    p3d_FragData[0] = vec4(painted, 0.0);
    p3d_FragData[1] = vec4(pack_surface(with_relief(outward, position, height * 0.022), material), 0.0);
}
