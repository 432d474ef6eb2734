#include "hull.frag"
