#version 150
#include "finishes.glsl"

uniform mat4 to_picture;
uniform vec2 silhouette_rim;  // in clip space
uniform float swollen;
out float height;

void main() {
    height = p3d_Vertex.z;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec2 sideways = (to_picture * vec4(table_normal(), 0.0)).xy / silhouette_rim;
    gl_Position.xy += normalize(sideways + 1e-6) * silhouette_rim * swollen * gl_Position.w;
}
