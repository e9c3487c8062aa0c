#version 150
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec2 picture_size;
uniform float pixel_ratio;
uniform vec3 anchor;
uniform vec3 layout_pixels;  // width, height, and how far its middle is above the anchor
uniform vec2 nudge;  // pixels right and up, to clear other captions

in vec4 p3d_Vertex;
out vec2 spot;  // 0 to 1 on the picture. Below that is the thread back to the anchor.
out float off_thread;  // pixels

void main() {
    vec4 point = p3d_ModelViewProjectionMatrix * vec4(anchor, 1.0);
    vec2 size = layout_pixels.xy * pixel_ratio;
    vec2 middle = (point.xy / point.w * 0.5 + 0.5) * picture_size;
    middle += vec2(nudge.x, -layout_pixels.z - nudge.y) * pixel_ratio;
    float thread = nudge.y > 0.0 ? nudge.y + 4.0 : 0.0;
    spot = (p3d_Vertex.xy * 0.5 + 0.5) * vec2(1.0, 1.0 + thread / layout_pixels.y);
    off_thread = (spot.x - 0.5) * layout_pixels.x + nudge.x;
    // On whole pixels text stays sharp. Behind the eye it is sent out of the picture.
    vec2 corner = round(middle - size * 0.5) + spot * size;
    gl_Position = vec4(corner / picture_size * 2.0 - 1.0, point.w > 0.3 ? 0.0 : 2.0, 1.0);
}
