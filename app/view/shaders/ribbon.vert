#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 picture_size;
uniform float pixel_ratio;

in vec4 p3d_Vertex;
in vec3 heading;
in vec3 measures;  // which side, half the width in pixels, inches from the start

out vec3 across;  // pixels from the middle and half the width, both times the third
out float inches;

void main() {
    vec4 point = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec4 ahead = p3d_ModelViewProjectionMatrix * vec4(heading, 0.0);
    vec2 onwards = normalize((ahead.xy * point.w - point.xy * ahead.w) * picture_size + 1e-6);
    float pixels = measures.x * (measures.y + 2.0);
    point.xy += vec2(-onwards.y, onwards.x) * pixels * pixel_ratio * 2.0 / picture_size * point.w;
    across = vec3(pixels, measures.y, 1.0) * point.w;
    inches = measures.z;
    gl_Position = point;
}
