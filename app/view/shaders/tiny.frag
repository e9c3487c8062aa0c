#version 150
centroid in vec4 colour;
out vec4 p3d_FragColor;

void main() { p3d_FragColor = colour; }
