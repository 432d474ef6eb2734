#include "benday/sound/repertoire.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/internal/performance.hpp"
#include "benday/sound/internal/synthesis.hpp"

#include <fmt/core.h>

namespace benday {
namespace {

template <typename Map>
std::vector<std::string> names_in(const Map& map) {
    std::vector<std::string> names;
    names.reserve(map.size());
    for (const auto& [name, value] : map) {
        names.push_back(name);
    }
    return names;
}

} // namespace

struct Repertoire::Contents {
    sound::Recipes effects;
    sound::Recipes instruments;
    std::map<std::string, sound::Score> scores;
};

Repertoire::Repertoire(const std::filesystem::path& folder) {
    Contents contents;
    contents.effects = sound::read_recipes(folder / "effects.toml");
    contents.instruments = sound::read_recipes(folder / "instruments.toml");
    std::error_code problem;
    for (const auto& entry : std::filesystem::directory_iterator(folder, problem)) {
        const std::filesystem::path& file = entry.path();
        const std::string name = file.stem().string();
        if (file.extension() == ".score" && !name.starts_with('.')) {
            contents.scores[name] = sound::read_score(file, contents.instruments);
        }
    }
    if (problem) {
        throw Error(folder.string(), "cannot be listed: " + problem.message());
    }
    contents_ = std::make_shared<const Contents>(std::move(contents));
}

std::vector<std::string> Repertoire::effects() const {
    return names_in(contents_->effects);
}

std::vector<std::string> Repertoire::tunes() const {
    return names_in(contents_->scores);
}

Clip Repertoire::make_effect(const std::string& name) const {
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
    const auto found = contents_->scores.find(name);
    if (found == contents_->scores.end()) {
        throw Error(fmt::format("there is no tune {}", excerpt(name)));
    }
    return sound::perform(found->second, contents_->instruments);
}

} // namespace benday
