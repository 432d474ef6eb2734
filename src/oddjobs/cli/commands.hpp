#pragma once

#include "command_line/program.hpp"
#include "oddjobs/cli/arguments.hpp"

namespace oddjobs {
struct Editor;
}

namespace oddjobs::cli {

// Each returns the report to print, if it has one, and throws `benday::Error` on a failure.

using command_line::Output;

/// `oddjobs` with no command.
Output open_game(const Arguments& arguments);

Output play(const Arguments& arguments);
Output run(const Arguments& arguments);
Output replay(const Arguments& arguments);
Output watch(const Arguments& arguments);
Output party(const Arguments& arguments);
Output inspect(const Arguments& arguments);
Output list_jobs(const Arguments& arguments);
Output bench(const Arguments& arguments);
Output gallery(const Arguments& arguments);
Output show_save(const Arguments& arguments);
Output set_in_save(const Arguments& arguments);
Output edit(const Arguments& arguments, const Editor& editor);
Output edit_save(const Arguments& arguments);
Output edit_tuning(const Arguments& arguments);
Output export_model(const Arguments& arguments);
Output make_film(const Arguments& arguments);
Output locales(const Arguments& arguments);

} // namespace oddjobs::cli
