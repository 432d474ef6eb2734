// The surface shader, with the keywords that meet on scenery whose light is baked.
#pragma keywords GROUND SHADOWS DUSK GRADIENT WET BAKED

#include "surface.vert"
