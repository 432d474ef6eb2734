// tinygltf's code is compiled in. Draco's shared library, which Assimp loads, exports another
// version of it under the same names, and would be called in place of tinygltf's shared library.
#include <fstream>

#define TINYGLTF_IMPLEMENTATION
#include "benday/assets/internal/gltf.hpp"
