#version 150
uniform sampler2D lit;
uniform sampler2D open_sky;
uniform vec4 open_sky_texels;  // across and down, then one over each
in vec2 spot;
out vec4 p3d_FragColor;

void main() {
    // At the corner of four texels, the filter averages them.
    vec2 corner = floor(spot * open_sky_texels.xy + 0.25) * open_sky_texels.zw;
    vec2 off_centre = spot - 0.5;
    float vignette = 1.0 - 0.26 * dot(off_centre, off_centre);
    p3d_FragColor = vec4(texture(lit, spot).rgb * (texture(open_sky, corner).r * vignette), 1.0);
}
