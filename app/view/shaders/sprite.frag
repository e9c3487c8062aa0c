#version 150
uniform sampler2D picture;
in vec2 spot;
in float off_thread;
out vec4 p3d_FragColor;

void main() {
    vec4 thread = vec4(0.95, 0.95, 0.9, 0.7 * clamp(1.0 - abs(off_thread), 0.0, 1.0));
    p3d_FragColor = spot.y > 1.0 ? thread : texture(picture, spot);
}
