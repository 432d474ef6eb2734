#include "oddjobs/career/drive.hpp"

namespace oddjobs {

void set_next_drive(benday::Options& options, const SundaeCareer& career) {
    options.seed = career.seed;
    write_progress(options, career.progress);
}

void keep_drive(Save& save, const benday::Options& onward, const std::string& time) {
    save.sundae_drive = {.seed = onward.seed, .progress = sundae_drive::read_progress(onward)};
    save.last_game = {time, "sundae-drive", onward.place, onward.seats};
}

void move_to_city(SundaeCareer& career, std::string seed) {
    career.seed = std::move(seed);
    career.progress.leave_city();
}

} // namespace oddjobs
