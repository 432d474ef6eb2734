#include "clouds.vert"
