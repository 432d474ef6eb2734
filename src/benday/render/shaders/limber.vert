// The surface shader, with the keywords that meet on floppy things.
#pragma keywords SHADOWS LAMP DUSK BENT SMEARED

#include "surface.vert"
