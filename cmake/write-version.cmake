# Run at every build, with SOURCE, VERSION and FILE set. It touches the file only if that changes.
execute_process(COMMAND git -C ${SOURCE} describe --always --abbrev=12 --exclude=* --dirty=+changes
    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT EXISTS ${SOURCE}/.git OR commit STREQUAL "")
    set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${FILE} CONTENT [[
#include "command_line/version.hpp"

const char* command_line::version() {
    return "${VERSION} (commit ${commit})";
}
]])
