#pragma once

namespace oddjobs {

/// Sets the allocator up for a program that loads one level after another on background threads.
/// Call it before any thread is started.
void keep_heap_small();

/// Hands the system the gaps that freed things have left. It takes some milliseconds.
void trim_heap();

} // namespace oddjobs
