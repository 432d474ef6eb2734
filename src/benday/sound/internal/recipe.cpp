#include "benday/sound/internal/recipe.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/internal/toml_limits.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/internal/units.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <array>
#include <set>

namespace benday::sound {
namespace {

constexpr std::array<std::string_view, 8> wave_names{"sine",  "triangle", "square", "saw",
                                                     "pulse", "pluck",    "noise",  "crackle"};
constexpr std::size_t longest_list = 32;
constexpr float longest_seconds = 10;
constexpr float highest_hertz = 16'000;

/// A shorter attack or release would click.
constexpr float shortest_ramp = 0.001f;

/// A table's values. Failures name the line of the key, or else that of the table.
class Fields {
public:
    Fields(std::string file, const toml::node& node, std::string_view subject)
        : file_(std::move(file)), line_(line_of(node)), table_(node.as_table()) {
        if (table_ == nullptr) {
            throw Error(file_, line_, fmt::format("{} must be a table", subject));
        }
    }

    Error error(std::string_view key, std::string_view cause) const {
        const toml::node* node = table_->get(key);
        return Error(file_, node != nullptr ? line_of(*node) : line_, cause);
    }

    float number(std::string_view key, float least, float most, float otherwise) {
        const toml::node* node = find(key);
        return node != nullptr ? checked(key, *node, least, most) : otherwise;
    }

    /// A lone number is a list of one.
    std::vector<float> numbers(std::string_view key, float least, float most) {
        const toml::node* node = find(key);
        if (node == nullptr) {
            return {};
        }
        if (!node->is_array()) {
            return {checked(key, *node, least, most)};
        }
        std::vector<float> values;
        for (const toml::node& item : list(key)) {
            values.push_back(checked(key, item, least, most));
        }
        return values;
    }

    const toml::array& list(std::string_view key) {
        const toml::node* node = find(key);
        const toml::array* items = node != nullptr ? node->as_array() : nullptr;
        if (items == nullptr || items->empty() || items->size() > longest_list) {
            throw error(key, fmt::format("{} must be a list of 1 to {}", key, longest_list));
        }
        return *items;
    }

    std::string text(std::string_view key, const std::string& otherwise) {
        const toml::node* node = find(key);
        if (node == nullptr) {
            return otherwise;
        }
        if (!node->is_string()) {
            throw error(key, fmt::format("{} must be text in quotes", key));
        }
        return node->as_string()->get();
    }

    void refuse_unread() const {
        for (const auto& [key, node] : *table_) {
            if (!read_.contains(key.str())) {
                throw error(key.str(), fmt::format("{} is not a known key", excerpt(key.str())));
            }
        }
    }

private:
    static int line_of(const toml::node& node) {
        return static_cast<int>(node.source().begin.line);
    }

    const toml::node* find(std::string_view key) {
        read_.insert(key);
        return table_->get(key);
    }

    float checked(std::string_view key, const toml::node& node, float least, float most) const {
        const auto value = static_cast<float>(node.value_or(0.0));
        const bool in_range = value >= least && value <= most;
        if (!node.is_number() || !in_range) {
            throw error(key, fmt::format("{} must be a number from {} to {}", key, least, most));
        }
        return value;
    }

    std::string file_;
    int line_;
    const toml::table* table_;
    std::set<std::string_view> read_;
};

Wave read_wave(Fields& fields) {
    const std::string name = fields.text("wave", "sine");
    try {
        return static_cast<Wave>(require_name("wave", name, wave_names));
    } catch (const Error& problem) {
        throw fields.error("wave", problem.what());
    }
}

Lfo read_lfo(Fields& fields, std::string_view key, float deepest) {
    constexpr float fastest = 200;
    const std::vector<float> pair = fields.numbers(key, 0, fastest);
    if (pair.empty()) {
        return {};
    }
    if (pair.size() != 2 || pair[1] > deepest) {
        throw fields.error(key, fmt::format("{} must be [hertz, depth up to {}]", key, deepest));
    }
    return {.hertz = pair[0], .depth = pair[1]};
}

std::vector<Strike> read_strikes(Fields& fields) {
    float start = fields.number("start", 0, longest_seconds, 0);
    const float every = fields.number("every", 0, 1, 0.1f);
    const std::string text = fields.text("notes", "x");
    const std::vector<std::string_view> words = split(text);
    std::vector<Strike> strikes;
    for (const std::string_view word : words) {
        const std::optional<int> note = word == "x" ? concert_a : parse_note(word);
        if (note) {
            strikes.push_back({.start = start, .ratio = ratio_of(*note)});
        } else if (word != ".") {
            throw fields.error("notes", fmt::format("{} is not a note, x or .", excerpt(word)));
        }
        start += every;
    }
    if (strikes.empty() || words.size() > longest_list) {
        throw fields.error("notes", fmt::format("notes must hold 1 to {} notes", longest_list));
    }
    return strikes;
}

Layer read_layer(Fields fields) {
    constexpr float lowest_filter = 20;
    Layer layer;
    layer.wave = read_wave(fields);
    layer.harmonics = fields.numbers("harmonics", 0, 1);
    layer.pitch = fields.numbers("pitch", 1, highest_hertz);
    if (layer.pitch.empty()) {
        layer.pitch = {concert_a_hertz};
    }
    layer.low_pass = fields.numbers("low_pass", lowest_filter, highest_hertz);
    layer.band_pass = fields.numbers("band_pass", lowest_filter, highest_hertz);
    layer.high_pass = fields.numbers("high_pass", lowest_filter, highest_hertz);
    layer.resonance = fields.number("resonance", 0.5f, 20, 0.7f);
    layer.glide = fields.number("glide", 0, longest_seconds, 0);
    layer.gain = fields.number("gain", 0, 10, 1);
    layer.length = fields.number("length", 0, longest_seconds, 0);
    layer.attack = fields.number("attack", shortest_ramp, longest_seconds, 0.003f);
    layer.half_life = fields.number("half_life", 0, longest_seconds, 0);
    layer.release = fields.number("release", shortest_ramp, longest_seconds, 0.03f);
    layer.vibrato = read_lfo(fields, "vibrato", semitones_per_octave);
    layer.tremolo = read_lfo(fields, "tremolo", 1);
    layer.strikes = read_strikes(fields);
    fields.refuse_unread();
    return layer;
}

Recipe read_recipe(const std::string& file, std::string_view name, const toml::node& node) {
    Fields fields(file, node, excerpt(name));
    Recipe recipe{.name = std::string(name)};
    recipe.level = fields.number("level", -60, 0, -20);
    recipe.loop = fields.number("loop", 0.1f, longest_seconds, 0);
    for (const toml::node& layer : fields.list("layers")) {
        recipe.layers.push_back(read_layer(Fields(file, layer, "a layer")));
    }
    fields.refuse_unread();
    return recipe;
}

toml::table parse(const std::filesystem::path& file) {
    const std::string text = read_text(file, megabyte);
    refuse_deep_keys(text, file.string());
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& problem) {
        const int line = static_cast<int>(problem.source().begin.line);
        throw Error(file.string(), line, problem.description());
    }
}

} // namespace

Recipes read_recipes(const std::filesystem::path& file) {
    Recipes recipes;
    for (const auto& [name, node] : parse(file)) {
        recipes.emplace(name.str(), read_recipe(file.string(), name.str(), node));
    }
    return recipes;
}

} // namespace benday::sound
