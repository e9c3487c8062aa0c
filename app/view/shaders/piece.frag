#version 150
#include "lighting.glsl"

const float TILE = 3.0;
const vec3 RUST = vec3(0.43, 0.24, 0.13);

uniform sampler2D broad_patterns;
uniform sampler2D finish_patterns;

in vec4 position;
in vec4 colour;
in vec4 lit;
in vec4 shadow_spot;
in vec2 sunward;
flat in vec4 grain;
flat in vec4 weathering;
out vec4 p3d_FragColor;

void main() {
    vec2 plan = mix(position.xz, position.yy, weathering.wz);
    // On walls the stains are drawn out downwards, as rain leaves them.
    vec4 broad = textureLod(broad_patterns, plan * vec2(1.0, 0.4 + 0.6 * weathering.z) / 13.0, 0.0) - 0.5;
    vec4 fine = texture(finish_patterns, plan / TILE) - 0.5;
    float height = dot(fine, grain);
    float stain = (broad.r * 0.5 + broad.b * 0.4) * weathering.x;
    float rust = weathering.y * ramp(0.02, 0.2, broad.b + broad.a * 0.5 + fine.r * 0.3);

    vec3 painted = mix(colour.rgb, RUST, rust * 0.8) * (1.0 + height * 0.62);
    painted *= 1.0 + stain * vec3(0.72, 0.8, 0.95);
    float relief = clamp(dot(vec2(dFdx(height), dFdy(height)), sunward), -0.4, 0.4);
    float ripple = max(1.0 + broad.a * 0.45 + broad.b * 0.5 - relief * 5.0, 0.0);  // shows on water
    Light light = Light(lit.rgb, lit.a - relief, min(colour.a, 0.12) * ripple * ripple, shadow_spot.w * ripple);
    p3d_FragColor = vec4(developed(painted, light, sunlight(shadow_spot.xyz)), position.w);
}
