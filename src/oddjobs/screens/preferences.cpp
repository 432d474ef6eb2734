#include "oddjobs/screens/preferences.hpp"

#include "benday/core/error.hpp"
#include "oddjobs/career/calendar.hpp"

#include <cstdlib>

namespace oddjobs {
namespace {

using benday::Binding;
using benday::Entry;

/// Calls `visit` with each binding, its device's name and its own.
template <typename Visit>
void for_each_binding(const Visit& visit) {
    for (std::size_t layout = 0; layout < benday::layout_names.size(); ++layout) {
        for (std::size_t key = 0; key < benday::key_names.size(); ++key) {
            const Binding binding{static_cast<benday::Layout>(layout),
                                  static_cast<benday::Key>(key)};
            if (binding.exists()) {
                visit(binding, benday::layout_names.at(layout), benday::key_names.at(key));
            }
        }
    }
}

benday::Bindings read_bindings(const Entry& table) {
    benday::Bindings bindings;
    for_each_binding([&](Binding binding, std::string_view layout, std::string_view key) {
        const Entry entry = table[layout][key];
        const std::string name = entry.text(bindings.name(binding));
        try {
            bindings.bind(binding, name);
        } catch (const benday::Error& problem) {
            throw entry.mistake(std::string("is at fault: ") + problem.what());
        }
    });
    return bindings;
}

} // namespace

benday::SaveFile::Schema Preferences::schema() {
    return {.check = [](const benday::Report& document) {
        read(Entry(document));
    }};
}

Preferences Preferences::read(const Entry& document) {
    const Preferences usual;
    return {.language = document["language"].text(usual.language),
            .effects_volume = document["effects_volume"].whole(0, loudest, usual.effects_volume),
            .music_volume = document["music_volume"].whole(0, loudest, usual.music_volume),
            .full_screen = document["full_screen"].flag(usual.full_screen),
            .quality = document["quality"].choice(quality_choices, usual.quality),
            .text_size = document["text_size"].choice(text_size_choices, usual.text_size),
            .dot_size = document["dot_size"].choice(dot_size_choices, usual.dot_size),
            .less_motion = document["less_motion"].flag(usual.less_motion),
            .flashes = document["flashes"].flag(usual.flashes),
            .rumble = document["rumble"].whole(0, loudest, usual.rumble),
            .replays = document["replays"].flag(usual.replays),
            .tools = document["tools"].flag(usual.tools),
            .season = document["season"].choice(season_choices, usual.season),
            .bots = document["bots"].flag(usual.bots),
            .accidents = document["accidents"].flag(usual.accidents),
            .discord = document["discord"].flag(usual.discord),
            .discord_app_id = document["discord_app_id"].text(),
            .bindings = read_bindings(document["bindings"])};
}

void Preferences::write(benday::Report& document) const {
    document["language"] = language;
    document["effects_volume"] = effects_volume;
    document["music_volume"] = music_volume;
    document["full_screen"] = full_screen;
    document["quality"] = quality_choices.at(quality);
    document["text_size"] = text_size_choices.at(text_size);
    document["dot_size"] = dot_size_choices.at(dot_size);
    document["less_motion"] = less_motion;
    document["flashes"] = flashes;
    document["rumble"] = rumble;
    document["replays"] = replays;
    document["tools"] = tools;
    document["season"] = season_choices.at(season);
    document["bots"] = bots;
    document["accidents"] = accidents;
    document["discord"] = discord;
    document["discord_app_id"] = discord_app_id;
    for_each_binding([&](Binding binding, std::string_view layout, std::string_view key) {
        document["bindings"][layout][key] = bindings.name(binding);
    });
}

void Preferences::rebind(const benday::Bindings& before, const benday::Bindings& now) {
    for_each_binding([&](Binding binding, std::string_view /*layout*/, std::string_view /*key*/) {
        if (now.code(binding) != before.code(binding)) {
            bindings.bind(binding, now.code(binding));
        }
    });
}

std::optional<benday::Quality> Preferences::fixed_quality() const {
    if (quality == 0) {
        return std::nullopt;
    }
    return static_cast<benday::Quality>(quality - 1);
}

float Preferences::magnification() const {
    constexpr std::array<float, text_size_choices.size()> times{1, 1.15f, 1.3f};
    return times.at(text_size);
}

void Preferences::fit_text(benday::Canvas& canvas) const {
    constexpr float narrowest = 960;
    canvas.magnify(1);
    canvas.magnify(std::clamp(canvas.size().x / narrowest, 1.0f, magnification()));
}

void Preferences::set_dots(benday::Look& look) const {
    constexpr std::array<float, dot_size_choices.size()> cell_sizes{0.75f, 1, 1.5f, 1};
    look.dot_cells /= cell_sizes.at(dot_size);
    look.halftone = dot_size_choices.at(dot_size) != "none";
}

std::string Preferences::discord_application() const {
    const char* named = std::getenv("ODDJOBS_DISCORD_APP_ID");
    return named != nullptr && *named != '\0' ? named : discord_app_id;
}

std::string Preferences::season_now() const {
    if (season != 0) {
        return std::string(season_choices.at(season));
    }
    return is_december() ? "winter" : "summer";
}

} // namespace oddjobs
