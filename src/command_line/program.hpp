#pragma once

#include "benday/core/report.hpp"

#include <functional>

// The library's own name. Its header takes seconds to compile.
namespace CLI {
class App;
class Option;
} // namespace CLI

namespace command_line {

/// The report to print, if there is one.
using Output = std::optional<benday::Report>;

/// Keeps an option as it is typed. `kind` stands for its value in the help.
CLI::Option* add_text(CLI::App& to, const std::string& name, std::optional<std::string>& target,
                      const std::string& kind, const std::string& help);

/// Runs a command that opens a window. Its user may see no terminal, so `run` shows a failure in a
/// message box too.
Output in_window(const std::function<void()>& command);

/// Parses the words, runs the command and prints its report or its failure. Returns the exit
/// status.
int run(CLI::App& app, int count, char** words, const std::function<Output()>& command);

} // namespace command_line
