#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec3 outward;  // which corner of its tile it is
out vec2 spot;
out float height;

void main() {
    spot = outward.xy;
    height = p3d_Vertex.z;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
