#pragma once

#include "benday/play/input.hpp"

namespace oddjobs::bag_drop {

/// What the buttons under a puzzle do. Each is a command too.
enum class Tool { zoom, hint, undo, speed, go, step, pause, resume, rewind, stop };

constexpr std::array<std::string_view, 10> tool_names{"zoom", "hint",  "undo",   "speed",  "go",
                                                      "step", "pause", "resume", "rewind", "stop"};

constexpr int slot_count = 5;

} // namespace oddjobs::bag_drop
