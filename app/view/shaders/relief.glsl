// Tips a normal as if the surface were raised by `height` inches.
vec3 with_relief(vec3 normal, vec3 position, float height) {
    vec3 across = dFdx(position), down = dFdy(position);
    vec3 side = cross(down, normal), other = cross(normal, across);
    float area = dot(across, side);
    vec3 slope = sign(area) * (dFdx(height) * side + dFdy(height) * other);
    return normalize(max(abs(area), 1e-12) * normal - slope);
}
