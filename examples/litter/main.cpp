// Usage: litter [bot | RECORDING]

#include "benday/app/app.hpp"
#include "benday/core/clock.hpp"
#include "benday/core/entry.hpp"
#include "benday/core/save_file.hpp"
#include "benday/play/match.hpp"
#include "benday/play/recording.hpp"
#include "yard.hpp"

using namespace benday;

namespace {

int wins_in(const Report& save) {
    return Entry(save)["wins"].whole(0, 1'000'000, 0);
}

/// Plays one level, shows its end for a moment, and records it.
class Level {
public:
    Level(const Job& job, const Options& options)
        : match(job.make(options)), view(match.game().make_view()), recorder(job, match.game()) {}

    /// With no input, the bot plays. Returns whether it is time to go on.
    bool tick(const std::optional<Input>& input) {
        if (match.is_over()) {
            return ++ticks_over_ == to_ticks(2);
        }
        const int tick = match.game().tick();
        recorder.add(tick, match.step({input}));
        return false;
    }

    Match match;
    std::unique_ptr<View> view;
    Recorder recorder;

private:
    int ticks_over_ = 0;
};

void replay(App& app, const Job& job, const std::string& file) {
    const auto find_job = [&](std::string_view /*name*/) {
        return job.facts();
    };
    const Recording recording = parse_recording(read_text(file, megabyte), file, find_job);
    Playback playback(recording);
    Level level(job, recording.options);
    app.run([&] { level.tick(playback.inputs_at(level.match.game().tick())[0]); },
            [&](const Frame& frame) { level.view->draw(frame); });
}

void play(App& app, const Job& job, bool is_bot) {
    const SaveFile save("save.json", {.check = wins_in});
    const auto next_level = [&] {
        const int wins = wins_in(save.load().document);
        Options options = default_options(job.facts());
        options.seed = std::to_string(wins);
        options.difficulty = std::min(1 + wins, hardest_difficulty);
        return std::make_unique<Level>(job, options);
    };
    std::unique_ptr<Level> level = next_level();

    const auto tick = [&] {
        const Input held{app.devices().take_controls(left_keys)};
        if (!level->tick(is_bot ? std::nullopt : std::optional(held))) {
            return;
        }
        write_file("last.recording", format_recording(level->recorder.recording()));
        if (level->match.game().outcome() == Outcome::won) {
            save.update([](Report& document) { document["wins"] = wins_in(document) + 1; });
        }
        level = next_level();
    };
    app.run(tick, [&](const Frame& frame) { level->view->draw(frame); });
}

void start(App& app, const Words& words) {
    app.locale().load("en.locale");
    const std::unique_ptr<Job> job = open_litter();
    if (words.empty() || words[0] == "bot") {
        play(app, *job, !words.empty());
    } else {
        replay(app, *job, words[0]);
    }
}

} // namespace

int main(int argc, char** argv) {
    return run_app({.title = "Litter", .shot_ticks = to_ticks(20)}, argc, argv, start);
}
