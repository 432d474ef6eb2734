#include "oddjobs/cli/command_line.hpp"
#include "sixth_job/all_jobs.hpp"

int main(int argc, char** argv) try {
    return oddjobs::cli::run_command_line(six_jobs(), argc, argv);
} catch (...) {

    return 1;
}
