// A vertex of a models.mesh.Mesh, and what its finish means.
const int METAL = 1, EARTH = 7, RUSTY = 9, GLOW = 11;

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 finish_grains[12];
uniform vec4 finish_looks[12];  // stain and gloss
uniform vec3 soil;

in vec4 p3d_Vertex;
in vec3 outward;
in vec4 paint;

int finish() { return int(paint.a + 0.5); }
vec3 table_position() { return (p3d_ModelMatrix * p3d_Vertex).xyz; }
vec3 table_normal() { return normalize(mat3(p3d_ModelMatrix) * outward); }
vec3 own_colour() { return finish() == EARTH ? paint.rgb * soil : paint.rgb; }
vec3 own_material() { return vec3(finish_looks[finish()].y / 15.0, finish() == METAL, finish() == GLOW); }
