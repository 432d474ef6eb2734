// The surface shader, with the keywords that meet on imported models.
#pragma keywords SHADOWS LAMP DUSK BAKED TEXTURED CUT_OUT

#include "surface.vert"
