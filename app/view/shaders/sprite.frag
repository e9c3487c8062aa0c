#version 150
uniform sampler2D picture;
in vec2 spot;
out vec4 p3d_FragColor;

void main() { p3d_FragColor = texture(picture, spot); }
