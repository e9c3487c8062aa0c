// What the surface pass stores for each pixel, beside its depth:
//   plane 0: sRGB colour
//   plane 1: the normal folded into two bytes, and a material byte
// The two alphas hold the colour of any figure at that pixel, even one behind terrain.

// A material is its gloss, from 0 to 15, plus any of these.
const int METALLIC = 16;
const int GLOWING = 32;
const int FIGURE = 64;

const float BROAD_TILE = 41.0;
const float TAU = 6.2831853;

vec2 signs(vec2 v) { return step(0.0, v) * 2.0 - 1.0; }

vec3 pack_surface(vec3 normal, float material) {
    normal /= abs(normal.x) + abs(normal.y) + abs(normal.z);
    vec2 folded = normal.z >= 0.0 ? normal.xy : (1.0 - abs(normal.yx)) * signs(normal.xy);
    return vec3(folded * 127.0 + 127.0, floor(material + 0.5)) / 255.0;
}

vec3 unpack_normal(vec4 surface) {
    vec2 folded = surface.xy * (255.0 / 127.0) - 1.0;
    float z = 1.0 - abs(folded.x) - abs(folded.y);
    return normalize(vec3(folded - max(-z, 0.0) * signs(folded), z));
}

int unpack_material(vec4 surface) { return int(surface.z * 255.0 + 0.5); }

// Smooth from 0 to 1. Unlike smoothstep it is defined when `low` is above `high`.
float ramp(float low, float high, float value) {
    float share = clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}
