#include "oddjobs/film/script.hpp"

#include "benday/core/text.hpp"
#include "benday/scene/look_file.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/film/cast.hpp"
#include "oddjobs/module/catalogue.hpp"
#include "oddjobs/module/job_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace oddjobs::film {
namespace {

namespace fs = std::filesystem;
using benday::Entry;

constexpr float longest_film = 600;
constexpr float farthest = 2000;
constexpr std::size_t most_items = 200;

std::string source_of(const Entry& entry) {
    return std::string(benday::trim(entry.mistake("").what()));
}

vec2 read_place(const Entry& entry) {
    const std::vector<float> numbers = entry.numbers(2, -farthest, farthest);
    return {numbers[0], numbers[1]};
}

vec3 read_point(const Entry& entry, std::optional<vec3> fallback = std::nullopt) {
    if (!entry.exists() && fallback) {
        return *fallback;
    }
    const std::vector<float> numbers = entry.numbers(3, -farthest, farthest);
    return {numbers[0], numbers[1], numbers[2]};
}

Span read_span(const Entry& entry, float seconds) {
    const float starts = entry["starts"].number(0, seconds, 0);
    return {starts, entry["ends"].number(starts, longest_film, seconds)};
}

/// It must be there.
std::string read_name(const Entry& entry, std::span<const std::string_view> names) {
    if (!entry.exists()) {
        throw entry.mistake("is missing");
    }
    return std::string(names[entry.choice(names)]);
}

std::string read_sound(const Entry& entry, const std::vector<std::string>& known) {
    return read_name(entry, std::vector<std::string_view>(known.begin(), known.end()));
}

/// Puts the entry's place before the message of what `read` throws.
template <typename Read>
auto blaming(const Entry& entry, const Read& read) {
    try {
        return read();
    } catch (const benday::Error& problem) {
        throw entry.mistake(fmt::format("is at fault: {}", problem.what()));
    }
}

std::string read_part_name(const Entry& entry) {
    std::vector<std::string_view> names = art::model_names();
    const std::vector<std::string_view> actors = actor_names();
    names.insert(names.end(), actors.begin(), actors.end());
    const std::optional<int> index = benday::find_name(names, entry.text());
    if (!index) {
        throw entry.mistake(fmt::format("must be {} or a model that `oddjobs export` lists, not {}",
                                        fmt::join(actors, ", "), benday::excerpt(entry.text())));
    }
    return std::string(names[*index]);
}

Part read_part(const Entry& entry, float seconds) {
    using art::Gesture;
    constexpr std::array<std::string_view, 6> gesture_names{"none",  "cheer", "point",
                                                            "carry", "kneel", "whack"};
    constexpr std::array gestures{Gesture::none,           Gesture::cheer, Gesture::point,
                                  Gesture::carry_overhead, Gesture::kneel, Gesture::whack};
    Part part{.name = read_part_name(entry["name"]),
              .moves = read_span(entry, seconds),
              .height = entry["height"].number(-100, 100, 0),
              .yaw = entry["yaw"].number(-360, 360, 0),
              .spin = entry["spin"].number(-3600, 3600, 0),
              .size = read_point(entry["size"], vec3{1}) * entry["scale"].number(0.01f, 100, 1),
              .colour = entry["colour"].colour(palette::paper),
              .gesture = gestures.at(entry["gesture"].choice(gesture_names)),
              .count = entry["count"].whole(1, most_items, 1),
              .spread = entry["spread"].exists() ? glm::abs(read_place(entry["spread"])) : vec2{},
              .seed = entry["seed"].text(entry.key()),
              .source = source_of(entry)};
    for (const Entry& point : entry["path"].items(most_items)) {
        part.path.push_back(read_place(point));
    }
    part.path.erase(std::ranges::unique(part.path).begin(), part.path.end());
    if (part.path.empty()) {
        part.path.push_back(read_place(entry["at"]));
    }
    return part;
}

StagedSet read_set(const Entry& shot, float seconds, const fs::path& folder) {
    const Entry entry = shot["set"];
    StagedSet set{.seed = entry["seed"].text("0"),
                  .floor = entry["floor"].colour(palette::lawn),
                  .background = entry["background"].colour(palette::glass)};
    const std::string look = entry["look"].text("comic");
    set.look = blaming(entry["look"], [&] {
        return look.find('.') == std::string::npos ? benday::built_in_look(look)
                                                   : benday::load_look(folder / look);
    });
    if (const Entry streets = entry["streets"]; streets.exists()) {
        const std::string rows = fmt::format("{}", fmt::join(streets.texts(), "\n"));
        const JobProps& props = all_props();
        const int style = entry["style"].choice(props.street_styles);
        set.streets = blaming(streets, [&] { return props.read_streets(rows, style); });
    }
    for (const char* kind : {"prop", "actor"}) {
        for (const Entry& part : shot[kind].items(most_items)) {
            set.parts.push_back(read_part(part, seconds));
        }
    }
    return set;
}

benday::Recording read_options(const Entry& shot, const fs::path& folder) {
    const benday::JobFacts job = job_facts(read_name(shot["job"], job_names()));
    benday::Options options = default_options(job);
    for (const char* key : {"seed", "place", "mode", "twist", "season"}) {
        const std::string value = shot[key].text();
        const bool is_file = std::string_view(key) == "place" && job.read_map != nullptr &&
                             value.find('.') != std::string::npos;
        if (is_file) {
            options.place = benday::own_place;
            options.map = blaming(shot[key], [&] { return job.read_map(folder / value); });
        } else if (shot[key].exists()) {
            blaming(shot[key], [&] { set_option(options, job, key, value); });
        }
    }
    options.seats = shot["seats"].whole(job.fewest_seats, benday::most_seats, options.seats);
    options.difficulty =
        shot["difficulty"].whole(1, benday::hardest_difficulty, options.difficulty);
    return {.job = std::string(job.name), .options = options};
}

Play read_play(const Entry& shot, const fs::path& folder) {
    Play play{.is_recorded = shot["recording"].exists(),
              .from = shot["from"].number(0, longest_film, 0),
              .hud = shot["hud"].flag(false),
              .source = source_of(shot)};
    if (!play.is_recorded) {
        play.recording = read_options(shot, folder);
        play.file = play.recording.options.map.empty() ? "" : folder / shot["place"].text();
        return play;
    }
    play.file = folder / shot["recording"].text();
    play.recording = blaming(shot["recording"], [&] {
        return parse_recording(benday::read_text(play.file, benday::largest_recording),
                               play.file.string(), benday::FindJob(job_facts));
    });
    return play;
}

benday::Rail read_rail(const Entry& entry) {
    benday::Rail rail;
    rail.start = {.eye = read_point(entry["from"]),
                  .target = read_point(entry["target"], vec3{}),
                  .field_of_view = entry["fov"].number(1, 150, 30),
                  .nearest = 1};
    rail.end = rail.start;
    rail.end.eye = read_point(entry["to"], rail.start.eye);
    rail.end.target = read_point(entry["target_to"], rail.start.target);
    rail.end.field_of_view = entry["fov_to"].number(1, 150, rail.start.field_of_view);
    const vec3 via = read_point(entry["via"], (rail.start.eye + rail.end.eye) / 2.0f);
    rail.first_control = glm::mix(rail.start.eye, via, 2.0f / 3);
    rail.second_control = glm::mix(rail.end.eye, via, 2.0f / 3);
    for (const benday::Camera& camera : {rail.start, rail.end}) {
        if (benday::on_ground(camera.eye) == benday::on_ground(camera.target)) {
            throw entry.mistake("cannot stand at its target, or straight above it");
        }
    }
    return rail;
}

Caption read_caption(const Entry& entry, float seconds) {
    constexpr std::array<std::string_view, 6> styles{"caption", "tag",    "news",
                                                     "title",   "speech", "logo"};
    return {.text = entry["text"].text(),
            .kicker = entry["kicker"].text(),
            .style = static_cast<Caption::Style>(entry["style"].choice(styles)),
            .shows = read_span(entry, seconds),
            .at = entry["at"].exists() ? read_place(entry["at"]) : vec2{0.5f},
            .source = source_of(entry)};
}

Shot read_shot(const Entry& entry, const fs::path& folder, const Sounds& sounds,
               const std::string& music_before) {
    const int subjects = (entry["job"].exists() ? 1 : 0) + (entry["recording"].exists() ? 1 : 0) +
                         (entry["set"].exists() ? 1 : 0);
    if (subjects != 1) {
        throw entry.mistake("needs exactly one of job, recording and set");
    }
    const float seconds = entry["seconds"].number(0.1f, longest_film, 4);
    Shot shot{.seconds = seconds,
              .music = entry["music"].text(music_before),
              .fade_in = entry["fade_in"].number(0, seconds, 0),
              .fade_out = entry["fade_out"].number(0, seconds, 0),
              .is_on_page = entry["page"].flag(false)};
    if (shot.music != music_before && !shot.music.empty()) {
        shot.music = read_sound(entry["music"], sounds.tunes);
    }
    if (entry["set"].exists()) {
        shot.subject = read_set(entry, seconds, folder);
    } else {
        shot.subject = read_play(entry, folder);
    }
    if (entry["set"].exists() || entry["camera"].exists()) {
        shot.rail = read_rail(entry["camera"]);
    }
    for (const Entry& caption : entry["caption"].items(most_items)) {
        shot.captions.push_back(read_caption(caption, seconds));
    }
    for (const Entry& cue : entry["sound"].items(most_items)) {
        shot.cues.push_back(
            {read_sound(cue["name"], sounds.effects), cue["starts"].number(0, seconds, 0)});
    }
    return shot;
}

} // namespace

float Span::progress(float seconds) const {
    return ends > starts ? std::clamp((seconds - starts) / (ends - starts), 0.0f, 1.0f) : 1;
}

Script read_script(const fs::path& file, const Sounds& sounds) {
    const benday::TomlFile toml(file);
    if (toml["format"].whole(1, 1'000'000, 1) > script_format) {
        throw toml["format"].mistake("is that of a newer version of the game");
    }
    Script script;
    script.size = {toml["width"].whole(64, 3840, script.size.x),
                   toml["height"].whole(64, 2160, script.size.y)};
    script.fps = toml["fps"].whole(1, 60, script.fps);
    float seconds = 0;
    for (const Entry& entry : toml["shot"].items(most_items)) {
        const std::string music = script.shots.empty() ? "" : script.shots.back().music;
        script.shots.push_back(read_shot(entry, file.parent_path(), sounds, music));
        seconds += script.shots.back().seconds;
        if (seconds > longest_film) {
            throw entry.mistake(
                fmt::format("takes the film past its limit of {} seconds", longest_film));
        }
    }
    toml.refuse_unread();
    if (script.shots.empty()) {
        throw benday::Error(file.string(), "it has no [[shot]]");
    }
    return script;
}

} // namespace oddjobs::film
