#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec3 view_right;
uniform vec3 view_down;
uniform vec4 ball;  // its foot and radius
in vec4 p3d_Vertex;
out vec2 spot;  // across from -1 to 1, and up from 0 to 1

// It leans half way to the camera, so that it stands up from the side and still shows from above.
void main() {
    spot = vec2(p3d_Vertex.x, 0.5 - 0.5 * p3d_Vertex.y);
    vec3 up = normalize(vec3(0.0, 0.0, 1.0) - normalize(view_down));
    vec3 corner = ball.xyz + (normalize(view_right) * spot.x + up * (spot.y * 3.2 - 0.5)) * ball.w;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(corner, 1.0);
}
