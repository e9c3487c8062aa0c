#version 150
// PAINTED is 0 for the parts of the table that have no paint, water or going on them.
#include "lighting.glsl"

const float TILE = 3.6;
const float CONTOUR = 0.6;  // inches of height from one line to the next
const int COVER = 0, SOIL = 1, ROCK = 2;

uniform sampler2D broad_patterns;
uniform sampler2D ground_patterns;
uniform vec4 layer_colours[3];
uniform vec4 layer_grains[3];
uniform vec3 crest;
uniform vec3 water;
uniform float bare;
uniform float hatching;

in vec4 position;
in vec4 lit;
in vec4 shadow_spot;
in vec4 lie;
in vec2 shine;
in vec4 painted;  // colour times coverage, and coverage
in vec4 painted_grain;
in vec4 hazards;  // difficult, water, very difficult, impassable
out vec4 p3d_FragColor;

// Stripes for difficult going, a net for very difficult, and a heavy red net for impassable.
vec3 hatched(vec3 colour) {
    vec3 marked = step(0.45, hazards.xzw) * hatching;
    vec2 stripes = abs(fract(vec2(position.x + position.y, position.x - position.y)) - 0.5);
    float nearest = marked.x > 0.0 ? stripes.x : min(stripes.x, stripes.y);
    float line = step(nearest, 0.09 + 0.07 * marked.z);
    vec3 ink = vec3(1.0, dot(marked, vec3(0.85, 0.5, 0.15)), 0.12);
    return mix(colour, ink, max(marked.x, max(marked.y, marked.z)) * (0.12 + 0.68 * line));
}

// Soft steps round a hill, like those of the boards that a model hill is built from. Cliffs have none.
float terraces(float ragged, float slope) {
    float tread = fract(position.z / CONTOUR + ragged * 0.22);
    return (min(tread * 1.25, 5.0 - tread * 5.0) - 0.75) * clamp(min(slope * 11.0 - 0.9, 3.2 - slope * 4.5), 0.0, 1.0);
}

void main() {
    float slope = position.w, rise = lie.z;
    vec4 broad = textureLod(broad_patterns, position.xy / BROAD_TILE, 0.0) - 0.5;
    // Cliffs are patterned from the side, or the pattern would run down them in streaks.
    vec2 side = vec2(lie.w > 0.0 ? position.y : position.x, position.z * 1.6) * 0.7;
    vec4 fine = texture(ground_patterns, (slope > 0.72 ? side : position.xy) / TILE) - 0.5;
    float ragged = broad.b * 0.22 + broad.a * 0.2 + fine.r * 0.2;

    float dry = ramp(-0.45, 0.55, broad.g * 0.45 + rise + ragged * 0.8);
    vec3 colour = mix(layer_colours[COVER].rgb, crest, dry);
    // The cover wears through in patches, on slopes, and beside roads and water.
    float worn = broad.r * 0.8 + ragged + bare - 0.5 + max(slope - 0.3, 0.0) * 0.7;
#if PAINTED
    worn += min(painted.a + hazards.y, 0.4) * 0.5;
#endif
    float soil = 0.35 * ramp(-0.18, 0.0, worn) + 0.65 * ramp(-0.04, 0.08, worn);
    colour = mix(colour, layer_colours[SOIL].rgb * (0.88 + 0.3 * dry), soil);
    vec4 grain = mix(layer_grains[COVER], layer_grains[SOIL], soil);
#if PAINTED
    float rock = ramp(0.57, 0.66, slope + ragged * 0.9);
    colour = mix(colour, layer_colours[ROCK].rgb, rock);
    grain = mix(grain, layer_grains[ROCK], rock);

    float thinness = 1.0 / max(painted.a, 1e-3);
    float paint = ramp(0.3, 0.62, painted.a + ragged * 1.7) * ramp(0.0, 0.15, painted.a);
    colour = mix(colour, painted.rgb * thinness * (1.0 + broad.g * 0.3 + broad.r * 0.25), paint);
    grain = mix(grain, painted_grain * thinness, paint);
#endif

    // Raised grain is lighter, as if dry-brushed.
    float height = dot(fine, grain);
    float lumps = broad.b * 0.6 + broad.a * (0.2 + 0.5 * grain.x);
    colour *= 1.0 + height * 0.62 + lumps * (0.08 + 0.16 * grain.x + 0.25 * grain.y)
        + rise * 0.22 + terraces(ragged, slope) * 0.25;
    float relief = height * 0.03 + lumps * 0.1;
    float pool = 0.0;
#if PAINTED
    float wet = hazards.y + ragged * 0.7 * ramp(1.0, 0.7, hazards.y);
    pool = ramp(0.4, 0.5, wet);
    colour *= 1.0 - 0.42 * ramp(0.1, 0.5, wet);
    colour = mix(colour, water * (1.0 + broad.g * 0.6 + broad.b * 0.35), 0.93 * ramp(0.35, 1.0, wet));
    vec2 swell = position.xy * 7.0 + broad.ab * 9.0;
    vec2 waves = abs(fract(vec2(swell.x + swell.y * 1.7, swell.y - swell.x * 0.6) / TAU) - 0.5);
    relief = mix(relief, (ramp(0.0, 0.5, waves.x) + ramp(0.0, 0.5, waves.y)) * 0.012, pool);
    colour = hatched(colour);
#endif
    float away = clamp(dot(vec2(dFdx(relief), dFdy(relief)), lie.xy), -0.35, 0.35);
    Light light = Light(lit.rgb, lit.a - away, 0.0, 0.0);
#if PAINTED
    light.glint = shine.x * pool * (0.05 + 2.0 * ramp(-0.04, -0.14, away));
    light.sheen = shine.y * pool * max(1.0 + away * 4.0, 0.0);
#endif
    p3d_FragColor = vec4(developed(by_moonlight(colour), light, sunlight(shadow_spot.xyz)), shadow_spot.w);
}
