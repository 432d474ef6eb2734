#include "benday/scene/look_file.hpp"

#include "benday/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

namespace benday {

/// The files of the looks/ folder, by name. The build generates its definition.
std::map<std::string, std::string, std::less<>> built_in_looks();

namespace {

/// Reads an entry into whichever kind of value a setting has.
struct Reading {
    void operator()(bool* value) const {
        *value = entry.flag(false);
    }

    void operator()(int* value) const {
        *value = entry.whole(static_cast<int>(least), static_cast<int>(most), 0);
    }

    void operator()(float* value) const {
        *value = entry.number(least, most, 0);
    }

    void operator()(Colour* value) const {
        *value = entry.colour({});
    }

    template <int Count>
    void operator()(glm::vec<Count, float>* value) const {
        std::ranges::copy(entry.numbers(Count, least, most), &value->x);
    }

    Entry entry;
    float least = 0;
    float most = 0;
};

/// Writes a value as TOML.
struct Literal {
    std::string operator()(const auto* value) const {
        return fmt::format("{}", *value);
    }

    std::string operator()(const Colour* value) const {
        return fmt::format("\"{}\"", format_colour(*value));
    }

    std::string operator()(const vec2* value) const {
        return fmt::format("[{}, {}]", value->x, value->y);
    }

    std::string operator()(const vec3* value) const {
        return fmt::format("[{}, {}, {}]", value->x, value->y, value->z);
    }
};

TomlFile built_in_file(std::string_view name) {
    const std::string file = fmt::format("{}.toml", name);
    return {built_in_looks().at(file), file};
}

std::string as_toml(const LookSetting& setting, std::string_view typed) {
    const bool is_list = std::holds_alternative<vec2*>(setting.value) ||
                         std::holds_alternative<vec3*>(setting.value);
    if (is_list && !typed.starts_with('[')) {
        return fmt::format("[{}]", fmt::join(split(typed, ", "), ", "));
    }
    if (std::holds_alternative<Colour*>(setting.value) && !typed.starts_with('"')) {
        return Report(typed).json();
    }
    return lower_case(typed);
}

} // namespace

LookChanges::LookChanges(const TomlFile& file) {
    if (file["format"].whole(1, 1'000'000, 1) > look_format) {
        throw file["format"].mistake("is that of a newer version of benday");
    }
    file["based_on"].choice(look_names);
    const std::vector<LookSetting> settings = settings_of(values_);
    for (std::size_t index = 0; index < settings.size(); ++index) {
        const LookSetting& setting = settings[index];
        if (const Entry entry = file[setting.key]; entry.exists()) {
            std::visit(Reading{entry, setting.least, setting.most}, setting.value);
            changed_.push_back(index);
        }
    }
    if (glm::length(values_.toward_sun) == 0) {
        throw file["light.toward_sun"].mistake("must point somewhere");
    }
    file.refuse_unread();
}

void LookChanges::apply_to(Look& look) const {
    if (changed_.empty()) {
        return;
    }
    Look values = values_;
    const std::vector<LookSetting> from = settings_of(values);
    const std::vector<LookSetting> to = settings_of(look);
    for (const std::size_t index : changed_) {
        const auto copy = [&]<typename Value>(Value* value) {
            *value = *std::get<Value*>(from[index].value);
        };
        std::visit(copy, to[index].value);
    }
}

void set_dusk(Look& look) {
    static const LookChanges dusk(built_in_file("dusk"));
    dusk.apply_to(look);
}

Look built_in_look(std::string_view name) {
    const std::string_view known = look_names.at(require_name("the look", name, look_names));
    Look look;
    LookChanges(built_in_file(known)).apply_to(look);
    return look;
}

Look load_look(const std::filesystem::path& file) {
    const TomlFile read(file);
    const LookChanges changes(read);
    Look look = built_in_look(read["based_on"].text("comic"));
    changes.apply_to(look);
    if (look.sky.is_there && !read["light.shadows_look_ahead"].exists()) {
        look.shadows_look_ahead = true;
    }
    return look;
}

void change_look(Look& look, std::string_view key, std::string_view value) {
    const std::vector<LookSetting> settings = settings_of(look);
    const std::string wanted = lower_case(trim(key));
    const auto setting = std::ranges::find(settings, wanted, &LookSetting::key);
    if (setting == settings.end()) {
        throw Error(fmt::format("{} is not a setting of a look; `benday look -o FILE` lists them",
                                excerpt(key)));
    }
    try {
        const std::string line = fmt::format("{} = {}", wanted, as_toml(*setting, trim(value)));
        LookChanges(TomlFile(line, "")).apply_to(look);
    } catch (const Error&) {
        const TomlFile example = look_as_file(look);
        throw Error(fmt::format("{} cannot be {}; write it like {}. {}", wanted, excerpt(value),
                                example.literal(wanted), example.comment(wanted)));
    }
}

TomlFile look_as_file(Look look) {
    TomlFile file = built_in_file("comic");
    for (const LookSetting& setting : settings_of(look)) {
        const std::string key(setting.key);
        const std::string literal = std::visit(Literal{}, setting.value);
        if (literal != file.literal(key)) {
            file.set(key, literal);
        }
    }
    return file;
}

} // namespace benday
