#pragma once

#include "oddjobs/cli/commands.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace oddjobs::cli {

/// A command of a job's own, such as `oddjobs puzzle solve`.
struct JobCommand {
    /// An option that takes text. `Arguments::options` has it under its key.
    struct Option {
        std::string key;
        std::string kind; ///< Stands for its value in the help.
        std::string help;
    };

    std::string name;
    std::string help;

    /// Throws `benday::Error` on a failure.
    Output (*run)(const Arguments& arguments) = nullptr;

    std::optional<std::string> input_help; ///< If set, it takes a FILE, as `Arguments::subject`.
    std::vector<Option> options;
    std::optional<std::string> output_help; ///< If set, it takes `-o FILE` and `--force`.
};

/// The commands that follow one first word.
struct CommandGroup {
    std::string name;
    std::string help;
    std::vector<JobCommand> commands;
};

} // namespace oddjobs::cli
