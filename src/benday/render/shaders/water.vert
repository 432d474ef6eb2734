#pragma keywords SHADOWS LAMP

#define GROUND
#include "surface.vert"
