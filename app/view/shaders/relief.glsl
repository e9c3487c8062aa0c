// How many pixels a point crosses for each inch that it slides along its surface towards the sun.
// Times a pattern's slope on the screen, that is how far the pattern turns from the sun.
uniform mat4 to_picture;
uniform vec4 texels;

vec2 sunward_pixels(vec4 point, vec3 normal) {
    vec4 slide = to_picture * vec4(to_sun - normal * dot(normal, to_sun), 0.0);
    float depth = max(point.w, 0.5);
    return (slide.xy - clamp(point.xy / depth, -1.5, 1.5) * slide.w) / depth * texels.xy * 0.5;
}
