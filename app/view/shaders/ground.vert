#version 150
#include "lighting.glsl"
#include "relief.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float usual_height;

in vec4 p3d_Vertex;
in vec3 outward;
in vec4 paint;
in vec4 grain;
in vec4 going;

out vec4 position;  // and slope
out vec4 lit;  // ambient and direct
out vec4 shadow_spot;  // and wall or floor
out vec4 lie;  // pixels towards the sun, rise, and how far it faces east or west
out vec2 shine;  // glint and sheen, if it is wet
out vec4 painted;
out vec4 painted_grain;
out vec4 hazards;

void main() {
    float slope = length(outward.xy);
    // Slopes are lit as if steeper, or low hills would not show from above.
    vec3 lit_as = normalize(outward * vec3(vec2(mix(2.3, 1.0, ramp(0.1, 0.7, slope))), 1.0));
    Light light = light_at(p3d_Vertex.xyz, lit_as, vec3(1.0, 0.0, 0.0), 0.4);
    float rise = clamp((p3d_Vertex.z - usual_height) * 0.24, -0.35, 0.55);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    position = vec4(p3d_Vertex.xyz, slope);
    lit = vec4(light.ambient, light.direct);
    shadow_spot = vec4(in_shadow_map(p3d_Vertex.xyz, outward), wall_or_floor(outward));
    lie = vec4(sunward_pixels(gl_Position, outward), rise, abs(outward.x) - abs(outward.y));
    // Ripples catch the sun over a far wider area than still water would.
    float aligned = dot(outward, normalize(to_sun + normalize(eye - p3d_Vertex.xyz)));
    shine = vec2(0.25 * ramp(0.94, 1.0, aligned), light.sheen);
    painted = paint;
    painted_grain = grain;
    hazards = going;
}
