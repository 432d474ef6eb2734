#include "surface.frag"
