// For vertex shaders that are given no vertices, and make six corners for each quad.

int quad_number() {
    return gl_VertexID / 6;
}

// From (0, 0) to (1, 1).
vec2 quad_corner() {
    int of_six = gl_VertexID % 6;
    int of_four = of_six < 3 ? of_six : of_six - 2;
    return vec2(of_four % 2, of_four / 2);
}
