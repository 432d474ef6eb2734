#include "oddjobs/cli/command_line.hpp"
#include "oddjobs/jobs/jobs.hpp"

int main(int argc, char** argv) try {
    return oddjobs::cli::run_command_line(oddjobs::built_in_jobs(), argc, argv);
} catch (...) {

    return 1;
}
