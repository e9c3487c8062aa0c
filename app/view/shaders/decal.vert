#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 plan;  // lowest x and y, then highest
uniform vec2 heights;
in vec4 p3d_Vertex;

void main() {
    vec3 corner = mix(vec3(plan.xy, heights.x), vec3(plan.zw, heights.y), p3d_Vertex.xyz);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(corner, 1.0);
}
