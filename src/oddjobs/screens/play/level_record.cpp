#include "oddjobs/screens/play/level_record.hpp"

namespace oddjobs {

LevelRecord::LevelRecord(const benday::Job& job, const benday::Game& game)
    : job_(&job), recorder_(job, game), is_whole_(game.tick() == 0) {
    keyframes_.keep(game);
}

void LevelRecord::hear(const benday::Game& game, std::span<const benday::Input> inputs,
                       benday::SeatSet people) {
    recorder_.add(game.tick() - 1, inputs);
    keyframes_.keep(game);
    chronicle_.hear(game, inputs, people);
}

const Chronicle& LevelRecord::chronicle() const {
    return chronicle_;
}

bool LevelRecord::is_whole() const {
    return is_whole_;
}

std::shared_ptr<LevelStory> LevelRecord::story(const benday::SeatNames& names,
                                               const benday::Costumes& costumes) const {
    constexpr std::size_t panels = 3;
    benday::Recording recording = recorder_.recording();
    recording.names = names;
    recording.costumes = costumes;
    const int seats = recording.options.seats;
    return std::make_shared<LevelStory>(
        Footage{job_, std::make_shared<const benday::Recording>(std::move(recording)), keyframes_},
        chronicle_.best_incidents(panels), chronicle_.honours(seats));
}

} // namespace oddjobs
