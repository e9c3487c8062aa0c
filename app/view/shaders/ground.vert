#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;

in vec4 p3d_Vertex;
in vec3 outward;
in vec4 paint;
in vec4 grain;
in vec4 going;

out vec3 position;
out vec3 normal;
out vec4 painted;
out vec4 painted_grain;
out vec4 hazards;

void main() {
    position = p3d_Vertex.xyz;
    normal = outward;
    painted = paint;
    painted_grain = grain;
    hazards = going;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
