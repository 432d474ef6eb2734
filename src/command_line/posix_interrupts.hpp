#pragma once

namespace command_line {

/// While one lives, Ctrl+C, `kill` and the closing of the terminal only leave a note, so that the
/// program can put its things away. A note that nobody takes ends the program as the watch goes.
/// A program has one at a time.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;

    static bool is_pending();

    /// Whether one was pending.
    static bool take();
};

} // namespace command_line
