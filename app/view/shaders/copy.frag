#version 150
uniform sampler2D lit;
in vec2 spot;
out vec4 p3d_FragColor;

void main() { p3d_FragColor = vec4(texture(lit, spot).rgb, 1.0); }
