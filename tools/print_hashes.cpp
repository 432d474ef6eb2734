// Prints the state in which bots leave each place and mode of every job. `tools/compare-builds`
// compares what different builds print.

#include "benday/core/clock.hpp"
#include "benday/core/hash.hpp"
#include "benday/play/match.hpp"
#include "oddjobs/jobs/jobs.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/core.h>

namespace {

void print_hash(const benday::Job& job, const benday::Options& options) {
    constexpr int most_ticks = benday::to_ticks(60);
    benday::Match match(job.make(options));
    while (!match.is_over() && match.game().tick() < most_ticks) {
        match.step();
    }
    fmt::print("{} {} {}\n", job.facts().name, share_code(match.game().options(), job.facts()),
               benday::hash_digits(match.game().hash()));
}

void print_hashes(const benday::Job& job) {
    const benday::JobFacts& facts = job.facts();
    benday::Options usual = default_options(facts);
    usual.seed = "compared";
    usual.seats = benday::most_seats;
    usual.difficulty = 4;
    for (const std::string_view place : facts.places) {
        if (place != benday::own_place) {
            benday::Options options = usual;
            options.place = place;
            print_hash(job, options);
        }
    }
    for (const std::string_view mode : std::span(facts.modes).subspan(1)) {
        benday::Options options = usual;
        options.mode = mode;
        print_hash(job, options);
    }
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 2) {
        fmt::print(stderr, "usage: print-hashes DATA_FOLDER\n");
        return 2;
    }
    oddjobs::register_jobs(oddjobs::built_in_jobs());
    for (const std::string_view name : oddjobs::job_names()) {
        print_hashes(*oddjobs::open_job(name, {.data = arguments[1]}));
    }
} catch (const std::exception& problem) {

    std::fputs(problem.what(), stderr);
    return 1;
}
