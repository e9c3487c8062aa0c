#version 150
// The renderer defines SHADOW_TAPS and OCCLUSION_TAPS, so that their loops unroll.
#include "scene.glsl"

const float EXPOSURE = 0.86;
const float GOLDEN = 0.618034;
const float OCCLUSION_REACH = 1.7;  // inches
const float ROOM_FLOOR = -30.0;
const mat2 NEXT_TAP = mat2(-0.737369, 0.675490, -0.675490, -0.737369);  // the golden angle

uniform sampler2D colours;
uniform sampler2D broad_patterns;
uniform sampler2DShadow shadow_map;
uniform mat4 to_shadow;
uniform vec2 penumbra;
uniform float shadow_lift;
uniform vec3 to_sun;
uniform vec3 sun;
uniform vec3 sky;
uniform vec3 bounce;
uniform vec3 fill;
uniform float moonlit;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 room_floor;
uniform vec2 table;
uniform float sample_index;
uniform float silhouettes;

in vec2 spot;
out vec4 p3d_FragColor;

// Cubic fits of the sRGB curves, which cost far less than pow in software.
vec3 to_linear(vec3 c) { return c * (c * (c * 0.305306 + 0.682171) + 0.012523); }
vec3 to_srgb(vec3 c) {
    vec3 root = sqrt(c);
    return root * (1.16 - 0.16 * root);
}

// A film curve: nearly straight through the mid-tones, with a long shoulder.
vec3 tone_mapped(vec3 light) {
    light *= EXPOSURE;
    light *= (light + 0.01) / (light + 0.022);
    return min(light * inversesqrt(1.0 + 0.85 * light * light), 1.0);
}

float sunlight(vec3 position, vec3 normal, vec2 spoke, float dither) {
    vec3 centre = (to_shadow * vec4(position + normal * shadow_lift, 1.0)).xyz * 0.5 + 0.5;
    float lit = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) {
        vec2 offset = spoke * penumbra * sqrt((tap + dither) / SHADOW_TAPS);
        lit += textureLod(shadow_map, vec3(centre.xy + offset, centre.z - 0.0002), 0.0);
        spoke = NEXT_TAP * spoke;
    }
    return lit / SHADOW_TAPS;
}

// How much of the sky is open, judged from the depths of the pixels round about. Taps crowd
// towards the middle, which gives tight contact shadows as well as broad ones.
float open_sky(vec3 ray, float depth, vec3 normal, vec2 spoke, float dither) {
    vec2 reach = 0.5 * OCCLUSION_REACH / (max(depth, 9.0) * vec2(length(view_right), length(view_down)));
    float hidden = 0.0;
    for (int tap = 0; tap < OCCLUSION_TAPS; tap++) {
        float share = (tap + dither) / OCCLUSION_TAPS;
        ivec2 texel = texel_at(spot + spoke * reach * (0.03 + share * share));
        vec3 towards = ray_through(texel) * depth_at(texel) - ray * depth;
        float squared = dot(towards, towards) + 1e-4;
        float above = dot(towards, normal) * inversesqrt(squared);
        hidden += max(above - 0.2, 0.0) * max(1.0 - squared / (4.0 * OCCLUSION_REACH), 0.0);
        spoke = NEXT_TAP * spoke;
    }
    return max(1.0 - 2.8 * hidden / max(OCCLUSION_TAPS, 1), 0.0);
}

vec3 shaded(vec3 ray, float depth, vec3 paint, vec4 surface, float dither) {
    int material = unpack_material(surface);
    float gloss = float(material & 15) / 15.0;
    float metal = float((material & METALLIC) != 0);
    float figure = float((material & FIGURE) != 0);
    vec3 albedo = to_linear(paint);
    bool glowing = (material & GLOWING) != 0;
    float drained = glowing ? 0.0 : moonlit * (1.0 - figure);
    albedo = mix(albedo, vec3(dot(albedo, vec3(0.3, 0.59, 0.11))), drained);
    vec3 normal = unpack_normal(surface);
    vec3 to_eye = -normalize(ray);

    float angle = TAU * fract(dither * 7.0 + sample_index * 0.25);
    vec2 spoke = vec2(cos(angle), sin(angle));
    float open = open_sky(ray, depth, normal, spoke, dither);
    vec3 direct = sun * max(dot(normal, to_sun), 0.0) * mix(open, 1.0, 0.5);
    vec3 position = eye + ray * depth;
    // The light pools on the middle of the table, as a lamp's does.
    vec2 off_middle = (position.xy - table * 0.5) / max(table, 30.0);
    direct *= sunlight(position, normal, spoke, dither) * max(1.1 - 0.75 * dot(off_middle, off_middle), 0.6);
    float facing = max(dot(normal, to_eye), 0.0);
    vec3 ambient = mix(bounce, sky, normal.z * 0.5 + 0.5) * mix(open, 1.0, 0.12);
    ambient += fill * facing * (0.4 + 3.2 * figure) * mix(open, 1.0, 0.4);

    float sharpness = 6.0 + 180.0 * gloss * gloss * gloss;
    float aligned = max(dot(normal, normalize(to_sun + to_eye)), 0.0);
    float fall = max(1.0 - (1.0 - aligned) * sharpness * 0.25, 0.0);
    float highlight = fall * fall * fall * fall * (sharpness + 8.0) * 0.125;
    float grazing = (1.0 - facing) * (1.0 - facing);
    vec3 mirror = mix(vec3(0.045 * gloss), albedo * 0.6, metal);
    vec3 reflected = mix(bounce, sky * 1.8, ramp(-0.2, 0.4, 2.0 * facing * normal.z - to_eye.z));

    vec3 light = albedo * (direct + ambient) * (1.0 - 0.35 * metal) + mirror * highlight * direct;
    light += (mirror + gloss * gloss * gloss * (0.03 + 0.6 * grazing * grazing)) * reflected * open;
    return to_srgb(tone_mapped(glowing ? albedo * 3.0 : light));
}

// A painted sky, which fades below the horizon into a dim floor with the table's shadow on it.
vec3 backdrop(vec3 ray) {
    vec3 way = normalize(ray);
    vec2 clouds = textureLod(broad_patterns, way.xy / (abs(way.z) + 0.22) * 0.13, 0.0).rg - 0.5;
    vec3 above = mix(horizon, zenith, ramp(-0.1, 0.45, way.z));
    above = mix(above, horizon * 1.12, ramp(-0.1, 0.4, clouds.x + clouds.y) * ramp(0.0, 0.12, way.z));

    vec2 floor_spot = eye.xy + way.xy * (ROOM_FLOOR - eye.z) / min(way.z, -1e-3);
    float outside = length(max(abs(floor_spot - table * 0.5) - table * 0.5, 0.0));
    vec3 below = room_floor * (0.6 + 0.6 * ramp(-6.0, 34.0, outside));
    float haze = ramp(-0.6, 0.02, way.z);
    return mix(below, above, haze * haze * step(0.1, table.x));
}

// A figure behind terrain: a wash of its colour, with a bright rim.
vec3 with_silhouette(vec3 colour, ivec2 texel, vec2 mark) {
    ivec2 code = ivec2(mark * 255.0 + 0.5);
    vec3 tint = vec3(code.x >> 4, code.x & 15, code.y & 15) / 15.0;
    float inside = texelFetchOffset(normals, texel, 0, ivec2(1, 1)).a
                 * texelFetchOffset(normals, texel, 0, ivec2(-1, 1)).a
                 * texelFetchOffset(normals, texel, 0, ivec2(1, -1)).a
                 * texelFetchOffset(normals, texel, 0, ivec2(-1, -1)).a;
    return inside > 0.0 ? mix(colour, tint, 0.28) : mix(colour, tint * 0.6 + 0.4, 0.8);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float stored = texelFetch(depths, texel, 0).r;
    vec3 ray = ray_through(texel);
    float noise = fract(52.982919 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
    float dither = min(fract(noise + sample_index * GOLDEN), 0.999);

    vec3 colour;
    if (stored < 1.0) {
        vec4 paint = texelFetch(colours, texel, 0);
        vec4 surface = texelFetch(normals, texel, 0);
        colour = shaded(ray, linear_depth(stored), paint.rgb, surface, dither);
        if (surface.a * silhouettes > 0.0 && (unpack_material(surface) & FIGURE) == 0) {
            colour = with_silhouette(colour, texel, vec2(paint.a, surface.a));
        }
    } else {
        colour = backdrop(ray) + (noise - 0.5) / 255.0;
    }
    vec2 off_centre = spot - 0.5;
    colour *= 1.0 - 0.26 * dot(off_centre, off_centre);
    p3d_FragColor = vec4(colour, 1.0 / (sample_index + 1.0));
}
