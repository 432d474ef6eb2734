// Leans a thing to and fro in the wind, the more the higher up. Gusts run from west to east.

uniform float my_lean = 0.02; // Metres aside, for the square of the height.

vec3 vertex(vec3 place) {
    float east = mesh_to_world[3].x;
    float gust = sin(2.0 * seconds - 0.25 * east);
    return place + vec3(my_lean * place.y * place.y * gust, 0.0, 0.0);
}
