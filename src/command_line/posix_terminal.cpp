#include "command_line/progress.hpp"

#include <unistd.h>

namespace command_line {

bool is_watched() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace command_line
