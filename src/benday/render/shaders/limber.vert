// The surface shader, with the keywords that meet on floppy things.
#pragma keywords SHADOWS DUSK BENT SMEARED SMUSHED PLIANT

#include "surface.vert"
