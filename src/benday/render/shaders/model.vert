// The surface shader, with the keywords of skins and of what a model's material adds.
#pragma keywords DUSK TEXTURED BLENDED GLOWING SKINNED

#include "surface.vert"
