// The hull shader, with the keywords that meet on imported models.
#pragma keywords SHIFTED TEXTURED CUT_OUT SKINNED EIGHT_JOINTS

#include "hull.vert"
