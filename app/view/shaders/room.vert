#version 150
uniform vec3 view_right;
uniform vec3 view_down;
uniform vec3 view_ahead;
in vec4 p3d_Vertex;
out vec3 ray;

void main() {
    ray = view_ahead + p3d_Vertex.x * view_right + p3d_Vertex.y * view_down;
    gl_Position = vec4(p3d_Vertex.xy, 0.999999, 1.0);
}
