// Light is worked out at vertices where it can be, since in software every pixel's sum counts.
// The renderer defines SHADOW_TAPS, so that its loop unrolls.
#include "common.glsl"

const mat2 NEXT_TAP = mat2(-0.737369, 0.675490, -0.675490, -0.737369);  // the golden angle

uniform mat4 to_shadow;
uniform sampler2DShadow shadow_map;
uniform vec2 penumbra;
uniform float shadow_lift;
uniform vec3 eye;
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec3 sky;
uniform vec3 bounce;
uniform vec3 fill;
uniform float moonlit;
uniform vec2 table;

struct Light {
    vec3 ambient;
    float direct;  // times `sun`. Negative on a face that is turned away.
    float glint;  // times `sun`, whatever the paint
    float sheen;  // times `sky`, whatever the paint
};

// `material` is gloss from 0 to 1, then whether it is metal, and whether it glows.
Light light_at(vec3 position, vec3 normal, vec3 material, float filled) {
    float gloss = material.x, metal = material.y, polish = gloss * gloss * gloss;
    vec3 to_eye = normalize(eye - position);
    float facing = max(dot(normal, to_eye), 0.0);
    // The light pools on the middle of the table, as a lamp's does.
    vec2 off_middle = (position.xy - table * 0.5) / max(table, 30.0);
    float direct = dot(normal, to_sun) * max(1.1 - 0.75 * dot(off_middle, off_middle), 0.6);
    vec3 ambient = mix(bounce, sky, normal.z * 0.5 + 0.5) + fill * facing * filled;

    float sharpness = 6.0 + 180.0 * polish;
    float fall = max(1.0 - (1.0 - dot(normal, normalize(to_sun + to_eye))) * sharpness * 0.25, 0.0);
    float highlight = fall * fall * fall * fall * (sharpness + 8.0) * 0.125;
    float grazing = (1.0 - facing) * (1.0 - facing);
    float skyward = ramp(-0.2, 0.4, 2.0 * facing * normal.z - to_eye.z);
    float mirror = 0.045 * gloss * (1.0 - metal);
    ambient += metal * (0.6 * mix(bounce, sky * 1.8, skyward) - 0.35 * ambient);
    return Light(
        mix(ambient, vec3(3.0), material.z),
        direct * (1.0 + metal * (0.6 * highlight - 0.35)) * (1.0 - material.z),
        mirror * highlight * max(direct, 0.0),
        (mirror + polish * (0.03 + 0.6 * grazing * grazing)) * (0.4 + 1.4 * skyward)
    );
}

vec3 in_shadow_map(vec3 position, vec3 normal) {
    return (to_shadow * vec4(position + normal * shadow_lift, 1.0)).xyz * 0.5 + vec3(0.5, 0.5, 0.4998);
}

float sunlight(vec3 spot) {
#if SHADOW_TAPS == 1
    return textureLod(shadow_map, spot, 0.0);
#else
    vec2 spoke = vec2(0.8, 0.6);
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
        lit += textureLod(shadow_map, spot + vec3(spoke * sqrt((tap + 0.5) / SHADOW_TAPS) * penumbra, 0.0), 0.0);
        spoke = NEXT_TAP * spoke;
    }
    return lit / SHADOW_TAPS;
#endif
}

vec3 by_moonlight(vec3 paint) { return mix(paint, vec3(dot(paint, vec3(0.3, 0.59, 0.11))), moonlit); }

// sRGB paint under a light, as the sRGB of a photograph. Both curves are polynomial fits, which cost
// far less than pow: the second is a film's, with a long shoulder, and the sRGB curve in one.
vec3 developed(vec3 paint, Light light, float sunlit) {
    vec3 albedo = paint * (paint * (paint * 0.305306 + 0.682171) + 0.012523);
    vec3 shown = albedo * (light.ambient + sun * (max(light.direct, 0.0) * sunlit));
    vec3 root = sqrt(clamp(shown + sun * (light.glint * sunlit) + sky * light.sheen, 0.0, 2.89));
    return root * (0.8663 + root * (0.5505 + root * (0.2208 * root - 0.7947)));
}
