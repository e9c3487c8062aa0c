// The lit picture's alpha says what each pixel shows, so that overlays know where to lie.
const float UNDRAPED = 0.0;  // a figure, or the room
const float WALL = 0.5;
const float FLOOR = 1.0;

const float BROAD_TILE = 41.0;
const float TAU = 6.2831853;

// Smooth from 0 to 1. Unlike smoothstep it is defined when `low` is above `high`.
float ramp(float low, float high, float value) {
    float share = clamp((value - low) * (1.0 / (high - low)), 0.0, 1.0);
    return share * share * (3.0 - 2.0 * share);
}

float wall_or_floor(vec3 normal) { return clamp(normal.z * 2.5 - 0.375, WALL, FLOOR); }
