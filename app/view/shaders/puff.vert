#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 view_right;
uniform vec3 view_down;
uniform vec4 ball;  // centre and radius

in vec4 p3d_Vertex;
out vec2 spot;

void main() {
    spot = p3d_Vertex.xy;
    vec3 corner = ball.xyz + (normalize(view_right) * spot.x + normalize(view_down) * spot.y) * ball.w;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(corner, 1.0);
}
