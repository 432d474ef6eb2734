#include "benday/scene/look_file.hpp"
#include "benday_tool/arguments.hpp"

namespace benday::tool {

Output write_look(const Arguments& arguments) {
    command_line::require_ending("-o", arguments.output, "TOML");
    const TomlFile file = look_as_file(arguments.chosen_look());
    write_file(arguments.output, file.text());
    return std::nullopt;
}

} // namespace benday::tool
