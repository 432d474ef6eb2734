#include "one_colour.glsl"
