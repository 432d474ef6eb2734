#pragma once

namespace command_line {

/// Such as "0.1.0 (commit 1c2148f0a9d3)". The build writes it.
const char* version();

} // namespace command_line
