#include "command_line/program.hpp"

#include "benday/app/error_box.hpp"
#include "benday/core/text.hpp"
#include "command_line/usage.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

namespace command_line {
namespace {

constexpr int failure_status = 1;
constexpr int wrong_usage = 2;

class WindowFailure : public benday::Error {
public:
    using Error::Error;
};

/// CLI11 would blame a mistyped command on all the words after it.
void require_command(CLI::App& app, std::string_view word) {
    std::vector<std::string> names;
    for (const CLI::App* known : app.get_subcommands({})) {
        names.push_back(known->get_name());
    }
    if (std::ranges::find(names, word) == names.end()) {
        throw UsageError(fmt::format("{} is not a command; there are {}", benday::excerpt(word),
                                     fmt::join(names, ", ")));
    }
}

void parse_and_run(CLI::App& app, int count, char** words, const std::function<Output()>& command) {
    if (count > 1 && words[1][0] != '-') {
        require_command(app, words[1]);
    }
    try {
        app.parse(count, words);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return;
    } catch (const CLI::ParseError& problem) {
        throw UsageError(fmt::format("{} (--help lists what there is)", problem.what()));
    }
    if (const Output report = command()) {
        fmt::print("{}\n", report->json());
    }
    if (std::fflush(stdout) != 0) {
        throw benday::Error("the report could not be written to standard output");
    }
}

} // namespace

CLI::Option* add_text(CLI::App& to, const std::string& name, std::optional<std::string>& target,
                      const std::string& kind, const std::string& help) {
    const auto store = [&target](const std::string& text) {
        target = text;
    };
    return to.add_option_function<std::string>(name, store, help)->type_name(kind);
}

Output in_window(const std::function<void()>& command) {
    try {
        command();
    } catch (const std::exception& problem) {
        throw WindowFailure(problem.what());
    }
    return std::nullopt;
}

int run(CLI::App& app, int count, char** words, const std::function<Output()>& command) {
    const auto complain = [&](const std::exception& problem, int status) {
        std::fprintf(stderr, "%s: %s\n", app.get_name().c_str(), problem.what());
        return status;
    };
    try {
        parse_and_run(app, count, words, command);
        return 0;
    } catch (const UsageError& problem) {
        return complain(problem, wrong_usage);
    } catch (const WindowFailure& problem) {
        complain(problem, failure_status);
        benday::show_error_box(app.get_name(), problem.what());
        return failure_status;
    } catch (const std::exception& problem) {
        return complain(problem, failure_status);
    }
}

} // namespace command_line
