#include "oddjobs/screens/heap.hpp"

#include <malloc.h>

namespace oddjobs {

void keep_heap_small() {
    // With a heap for each thread, what one level has freed is of no use to the next.
    mallopt(M_ARENA_MAX, 1);
    // Pictures and tunes go back to the system when they are freed.
    constexpr int large_bytes = 1 << 19;
    mallopt(M_MMAP_THRESHOLD, large_bytes);
    // What a frame frees does not, since the next frame would have to fault it in again.
    mallopt(M_TRIM_THRESHOLD, 16 * large_bytes);
}

void trim_heap() {
    malloc_trim(0);
}

} // namespace oddjobs
