// For vertex shaders that are given no vertices, and make six corners for each quad.

int quad_number() {
    return gl_VertexID / 6;
}

// From (0, 0) to (1, 1). Both triangles wind the same way, or llvmpipe would not take them for a
// rectangle, which it fills faster.
vec2 quad_corner() {
    const int corners[6] = int[](0, 1, 2, 2, 1, 3);
    int of_four = corners[gl_VertexID % 6];
    return vec2(of_four % 2, of_four / 2);
}
