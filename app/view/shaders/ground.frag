#version 150
#include "common.glsl"
#include "relief.glsl"

const float TILE = 4.5;
const int COVER = 0, SOIL = 1, ROCK = 2;

uniform sampler2D broad_patterns;
uniform sampler2D ground_patterns;
uniform vec4 layer_colours[3];
uniform vec4 layer_grains[3];
uniform vec3 crest;
uniform vec3 water;
uniform float bare;
uniform float usual_height;
uniform float hatching;

in vec3 position;
in vec3 normal;
in vec4 painted;  // colour times coverage, and coverage
in vec4 painted_grain;
in vec4 hazards;  // difficult, water, very difficult, impassable
out vec4 p3d_FragData[2];

// Stripes for difficult going, a net for very difficult, and a heavy red net for impassable.
vec3 hatched(vec3 colour) {
    vec3 marked = step(0.5, hazards.xzw) * hatching;
    vec2 stripes = abs(fract(vec2(position.x + position.y, position.x - position.y)) - 0.5);
    float nearest = marked.x > 0.0 ? stripes.x : min(stripes.x, stripes.y);
    float line = step(nearest, 0.09 + 0.07 * marked.z);
    vec3 ink = vec3(1.0, dot(marked, vec3(0.85, 0.5, 0.15)), 0.12);
    return mix(colour, ink, max(marked.x, max(marked.y, marked.z)) * (0.12 + 0.68 * line));
}

void main() {
    vec3 up = normalize(normal);
    vec4 broad = texture(broad_patterns, position.xy / BROAD_TILE) - 0.5;
    vec4 fine = texture(ground_patterns, position.xy / TILE, -0.6) - 0.5;
    float slope = length(up.xy);
    float rise = clamp((position.z - usual_height) * 0.12, -0.25, 0.35);
    float ragged = broad.b * 0.22 + broad.a * 0.16 + fine.r * 0.14;

    vec3 colour = mix(layer_colours[COVER].rgb, crest, ramp(-0.35, 0.5, broad.g + rise + ragged));
    float worn = broad.r + ragged + (bare - 0.5) + max(slope - 0.25, 0.0) * 0.7;
    colour = mix(colour, layer_colours[SOIL].rgb, 0.3 * ramp(-0.16, 0.0, worn));
    float soil = ramp(-0.03, 0.05, worn);
    colour = mix(colour, layer_colours[SOIL].rgb, soil);
    vec4 grain = mix(layer_grains[COVER], layer_grains[SOIL], soil);

    float rock = ramp(0.58, 0.66, slope + ragged * 0.9);
    colour = mix(colour, layer_colours[ROCK].rgb, rock);
    grain = mix(grain, layer_grains[ROCK], rock);

    float coverage = max(painted.a, 1e-3);
    float paint = ramp(0.38, 0.62, painted.a + ragged * 1.8);
    colour = mix(colour, painted.rgb / coverage, paint);
    grain = mix(grain, painted_grain / coverage, paint);

    float height = dot(fine, grain);
    float lumps = broad.b * 0.6 + broad.a * (0.2 + 0.5 * grain.x);
    colour *= 1.0 + height * 0.55 + lumps * (0.1 + 0.2 * grain.x + 0.2 * grain.y);

    float wet = hazards.y + ragged * 0.8;
    float pool = ramp(0.45, 0.55, wet);
    colour *= 1.0 - 0.35 * ramp(0.15, 0.5, wet);
    colour = mix(colour, water * (1.0 + broad.g * 0.5), ramp(0.35, 0.95, wet));

    float relief = mix(height * 0.028 + lumps * 0.05, broad.a * 0.035, pool);
    p3d_FragData[0] = vec4(hatched(colour), 0.0);
    p3d_FragData[1] = vec4(pack_surface(with_relief(up, position, relief), pool * 15.0), 0.0);
}
