#include "tape.vert"
