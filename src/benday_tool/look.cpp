#include "benday/scene/look_file.hpp"
#include "benday_tool/arguments.hpp"
#include "command_line/outputs.hpp"

namespace benday::tool {

Output write_look(const Arguments& arguments) {
    command_line::require_ending("-o", arguments.output, "TOML");
    if (const std::optional<std::filesystem::path> source = arguments.look_file()) {
        command_line::require_output(arguments.output, {&*source, 1});
    }
    command_line::require_new(arguments.output, arguments.force);
    const TomlFile file = look_as_file(arguments.chosen_look());
    write_file(arguments.output, file.text());
    return std::nullopt;
}

} // namespace benday::tool
