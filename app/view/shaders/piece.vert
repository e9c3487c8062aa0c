#version 150
#include "lighting.glsl"
#include "finishes.glsl"
#include "relief.glsl"

out vec4 position;  // and wall or floor
out vec4 colour;  // and glint
out vec4 lit;  // ambient and direct
out vec4 shadow_spot;  // and sheen
out vec2 sunward;
flat out vec4 grain;
flat out vec4 weathering;  // stains and rust, then whether it is patterned from above or the east

void main() {
    vec3 place = table_position(), normal = table_normal(), material = own_material();
    vec3 lean = abs(normalize(outward));
    Light light = light_at(place, normal, material, 0.4);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    position = vec4(p3d_Vertex.xyz, wall_or_floor(normal));
    colour = vec4(mix(by_moonlight(own_colour()), own_colour(), material.z), light.glint);
    lit = vec4(light.ambient, light.direct);
    shadow_spot = vec4(in_shadow_map(place, normal), light.sheen);
    sunward = sunward_pixels(gl_Position, normal) * 0.022;
    grain = finish_grains[finish()];
    bool level = lean.z > 0.72;
    weathering = vec4(finish_looks[finish()].x, finish() == RUSTY, level, !level && lean.x > lean.y + 0.02);
}
