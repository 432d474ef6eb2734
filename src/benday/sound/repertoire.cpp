#include "benday/sound/repertoire.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/internal/audio_file.hpp"
#include "benday/sound/internal/synthesis.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {
namespace {

struct AudioFile {
    std::filesystem::path path;
    double seconds = 0;
};

template <typename... Maps>
std::vector<std::string> names_in(const Maps&... maps) {
    std::vector<std::string> names;
    const auto add = [&](const auto& map) {
        for (const auto& [name, value] : map) {
            names.push_back(name);
        }
    };
    (add(maps), ...);
    std::ranges::sort(names);
    return names;
}

/// In order, and less the hidden ones, such as those that macOS adds to an archive.
std::vector<std::filesystem::path> visible_files_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code problem;
    for (const auto& entry : std::filesystem::directory_iterator(folder, problem)) {
        if (!entry.path().filename().string().starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (problem) {
        throw Error(folder.string(), "cannot be listed: " + problem.message());
    }
    std::ranges::sort(files);
    return files;
}

sound::Recipes recipes_named(std::string_view name, std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        if (lower_case(file.filename().string()) == name) {
            return sound::read_recipes(file);
        }
    }
    return {};
}

Error name_clash(const std::filesystem::path& file, std::string_view other) {
    return Error(file.string(), fmt::format("{} has the name {} too; rename or remove one of them",
                                            other, excerpt(file.stem().string())));
}

} // namespace

struct Repertoire::Contents {
    sound::Recipes effects;
    sound::Recipes instruments;
    std::map<std::string, sound::Score> scores;
    std::map<std::string, AudioFile> files;
};

Repertoire::Repertoire(const std::filesystem::path& folder) {
    const std::vector<std::filesystem::path> files = visible_files_in(folder);
    Contents contents{.effects = recipes_named("effects.toml", files),
                      .instruments = recipes_named("instruments.toml", files)};
    std::map<std::string, std::string> sources;
    for (const std::filesystem::path& file : files) {
        const std::string name = file.stem().string();
        const std::string ending = lower_case(file.extension().string());
        if (ending != ".score" && ending != ".wav" && ending != ".ogg") {
            continue;
        }
        if (!sources.emplace(name, file.filename().string()).second) {
            throw name_clash(file, sources.at(name));
        }
        if (ending == ".score") {
            contents.scores[name] = sound::read_score(file, contents.instruments);
        } else if (contents.effects.contains(name)) {
            throw name_clash(file, "a recipe in effects.toml");
        } else {
            contents.files[name] = {file, sound::check_audio_file(file)};
        }
    }
    contents_ = std::make_shared<const Contents>(std::move(contents));
}

std::vector<std::string> Repertoire::effects() const {
    return names_in(contents_->effects, contents_->files);
}

std::vector<std::string> Repertoire::tunes() const {
    return names_in(contents_->scores, contents_->files);
}

std::vector<std::string> Repertoire::short_effects() const {
    constexpr double longest_seconds = 10;
    std::vector<std::string> names = effects();
    std::erase_if(names, [&](const std::string& name) {
        const auto file = contents_->files.find(name);
        return file != contents_->files.end() && file->second.seconds > longest_seconds;
    });
    return names;
}

Clip Repertoire::make_effect(const std::string& name) const {
    if (contents_->files.contains(name)) {
        return sound::read_audio_file(contents_->files.at(name).path);
    }
    constexpr float usual_seconds = 0.2f;
    const auto found = contents_->effects.find(name);
    if (found == contents_->effects.end()) {
        throw Error(fmt::format("there is no effect {}", excerpt(name)));
    }
    const sound::Recipe& recipe = found->second;
    const float held = recipe.loop > 0 ? recipe.loop : usual_seconds;
    const std::vector<float> samples = sound::synthesise(recipe, 1, held);
    return Clip(std::vector<Stereo>(samples.begin(), samples.end()));
}

Clip Repertoire::make_tune(const std::string& name) const {
    if (contents_->files.contains(name)) {
        return sound::read_audio_file(contents_->files.at(name).path);
    }
    const auto found = contents_->scores.find(name);
    if (found == contents_->scores.end()) {
        throw Error(fmt::format("there is no tune {}", excerpt(name)));
    }
    return sound::render_score(found->second, contents_->instruments);
}

} // namespace benday
