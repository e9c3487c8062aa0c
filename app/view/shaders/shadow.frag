#version 150
// Only depth is wanted.
void main() {}
