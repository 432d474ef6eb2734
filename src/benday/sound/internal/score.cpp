#include "benday/sound/internal/score.hpp"

#include "benday/core/error.hpp"
#include "benday/core/files.hpp"
#include "benday/core/text.hpp"
#include "benday/sound/internal/notation.hpp"
#include "benday/sound/internal/units.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace benday::sound {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::size_t most_bytes = 100'000;
constexpr std::size_t most_parts = 16;
constexpr std::size_t most_sections = 32;
constexpr int longest_tune_seconds = 300;

template <typename Owner>
struct Setting {
    std::string_view name;
    int Owner::* value;
    int least;
    int most;
};

constexpr std::array<Setting<Score>, 6> score_settings{{{"tempo", &Score::tempo, 30, 300},
                                                        {"beats", &Score::beats, 1, 12},
                                                        {"steps", &Score::steps, 1, 48},
                                                        {"swing", &Score::swing, 50, 75},
                                                        {"room", &Score::room, 0, 100},
                                                        {"level", &Score::level, -60, 0}}};

constexpr std::array<Setting<Part>, 5> part_settings{{{"level", &Part::level, -40, 20},
                                                      {"pan", &Part::pan, -100, 100},
                                                      {"shift", &Part::shift, -24, 24},
                                                      {"hold", &Part::hold, 10, 400},
                                                      {"strum", &Part::strum, 0, 100}}};

/// False if there is no setting of that name.
template <typename Owner, std::size_t count>
bool set(Owner& owner, const std::array<Setting<Owner>, count>& settings, std::string_view name,
         std::string_view text) {
    const auto* const found = std::ranges::find(settings, name, &Setting<Owner>::name);
    if (found == settings.end()) {
        return false;
    }
    owner.*(found->value) = require_int(name, text, found->least, found->most);
    return true;
}

void set_option(Part& part, std::string_view option) {
    const Words pair = split(option, "=");
    if (pair.size() == 2 && pair[0] == "lowest") {
        const std::optional<int> note = parse_note(pair[1]);
        if (!note) {
            throw Error(fmt::format("lowest must be a note, not {}", excerpt(pair[1])));
        }
        part.lowest = *note;
    } else if (pair.size() != 2 || !set(part, part_settings, pair[0], pair[1])) {
        throw Error(fmt::format("{} is not an option, such as pan=30", excerpt(option)));
    }
}

/// Chords and marks have one item a step.
struct Section {
    std::vector<Chord> chords;
    std::map<int, std::vector<Mark>> marks; ///< By part.

    int steps() const {
        std::size_t longest = chords.size();
        for (const auto& [part, line] : marks) {
            longest = std::max(longest, line.size());
        }
        return static_cast<int>(longest);
    }
};

/// Takes a score line by line. Its errors give only the cause.
class ScoreReader {
public:
    explicit ScoreReader(const Recipes& instruments) : instruments_(instruments) {}

    void read(std::string_view line) {
        const Words words = split(line);
        const std::string_view rest = trim(line.substr(words[0].size()));
        if (words[0] == "section") {
            begin_section(words);
        } else if (words[0] == "play") {
            for (const std::string_view name : split(rest)) {
                play(name);
            }
        } else if (section_ != nullptr) {
            add_bars(words[0], rest);
        } else if (words[0] == "part") {
            add_part(words);
        } else if (!set(score_, score_settings, words[0], rest)) {
            throw Error(fmt::format("{} is not a setting, part or section", excerpt(words[0])));
        }
    }

    const Score& score() const {
        return score_;
    }

private:
    void add_part(const Words& words) {
        if (words.size() < 3) {
            throw Error("expected part NAME INSTRUMENT");
        }
        if (words[1] == "chords" || words[1] == "section" || words[1] == "play") {
            throw Error(fmt::format("a part cannot be called {}", excerpt(words[1])));
        }
        if (!instruments_.contains(words[2])) {
            throw Error(fmt::format("there is no instrument {}", excerpt(words[2])));
        }
        if (std::ranges::count(score_.parts, words[1], &Part::name) > 0) {
            throw Error(fmt::format("part {} is given twice", excerpt(words[1])));
        }
        if (score_.parts.size() == most_parts) {
            throw Error(fmt::format("a score has at most {} parts", most_parts));
        }
        Part part{.name = std::string(words[1]), .instrument = std::string(words[2])};
        for (const std::string_view option : std::span(words).subspan(3)) {
            set_option(part, option);
        }
        score_.parts.push_back(part);
    }

    void begin_section(const Words& words) {
        const bool is_copy = words.size() == 4 && words[2] == "like";
        if (words.size() != 2 && !is_copy) {
            throw Error("expected section NAME, or section NAME like OTHER");
        }
        if (sections_.contains(words[1])) {
            throw Error(fmt::format("section {} is given twice", excerpt(words[1])));
        }
        if (sections_.size() == most_sections) {
            throw Error(fmt::format("a score has at most {} sections", most_sections));
        }
        Section section = is_copy ? section_called(words[3]) : Section{};
        section_ = &sections_.emplace(words[1], std::move(section)).first->second;
        begun_.clear();
    }

    void add_bars(std::string_view name, std::string_view bars) {
        if (name == "chords") {
            extend(name, section_->chords, read_chords(bars, score_.steps));
            return;
        }
        const int part = part_called(name);
        const Words words = split(bars);
        const bool is_copy = words.size() == 2 && words[0] == "as";
        const std::vector<Mark> marks =
            is_copy ? marks_of(words[1]) : read_marks(bars, score_.steps);
        extend(name, section_->marks[part], marks);
    }

    /// A name's first line in a section replaces what was copied, and later ones add to it.
    template <typename Item>
    void extend(std::string_view name, std::vector<Item>& line, const std::vector<Item>& more) {
        if (begun_.insert(name).second) {
            line.clear();
        }
        line.insert(line.end(), more.begin(), more.end());
        if (std::ssize(line) / score_.steps > most_bars) {
            throw Error(fmt::format("a section has at most {} bars", most_bars));
        }
    }

    void play(std::string_view name) {
        const Section& section = section_called(name);
        const int steps = section.steps();
        const int start = score_.bars * score_.steps;
        score_.bars += steps / score_.steps;
        if (score_.seconds_at(start + steps) > longest_tune_seconds) {
            throw Error(fmt::format("a tune lasts at most {} seconds", longest_tune_seconds));
        }
        require_fit(name, "chords", section.chords.size());
        for (const auto& [part, marks] : section.marks) {
            require_fit(name, score_.parts[part].name, marks.size());
            for (Note& note : notes_of(score_.parts[part], marks, section.chords, steps)) {
                note.part = part;
                note.step += start;
                score_.notes.push_back(std::move(note));
            }
        }
    }

    void require_fit(std::string_view section, std::string_view line, std::size_t steps) const {
        const int all = section_called(section).steps();
        if (steps > 0 && all % steps != 0) {
            throw Error(fmt::format("section {} has {} bars, which the {} of {} do not divide",
                                    excerpt(section), all / score_.steps, steps / score_.steps,
                                    excerpt(line)));
        }
    }

    int part_called(std::string_view name) const {
        const auto found = std::ranges::find(score_.parts, name, &Part::name);
        if (found == score_.parts.end()) {
            throw Error(fmt::format("there is no part {}", excerpt(name)));
        }
        return static_cast<int>(found - score_.parts.begin());
    }

    const std::vector<Mark>& marks_of(std::string_view name) const {
        const auto found = section_->marks.find(part_called(name));
        if (found == section_->marks.end()) {
            throw Error(fmt::format("{} has no bars yet in this section", excerpt(name)));
        }
        return found->second;
    }

    const Section& section_called(std::string_view name) const {
        const auto found = sections_.find(name);
        if (found == sections_.end()) {
            throw Error(fmt::format("there is no section {} above", excerpt(name)));
        }
        return found->second;
    }

    const Recipes& instruments_;
    Score score_;
    std::map<std::string_view, Section> sections_;
    Section* section_ = nullptr;
    std::set<std::string_view> begun_; ///< The names that have a line in this section.
};

} // namespace

double Score::seconds_at(int step) const {
    const double straight = static_cast<double>(step) * beats / steps;
    const double beat = std::floor(straight);
    const double halves = 2 * (straight - beat);
    const double middle = swing / 100.0;
    const double swung = halves < 1 ? halves * middle : std::lerp(middle, 1.0, halves - 1);
    return (beat + swung) * 60 / tempo;
}

Score read_score(const std::filesystem::path& file, const Recipes& instruments) {
    const std::string text = read_text(file, most_bytes);
    ScoreReader reader(instruments);
    for (const Line& line : content_lines(text)) {
        try {
            reader.read(line.text);
        } catch (const Error& problem) {
            throw Error(file.string(), line.number, problem.what());
        }
    }
    if (reader.score().notes.empty()) {
        throw Error(file.string(), "plays no notes; end it with a line such as: play A B A");
    }
    return reader.score();
}

} // namespace benday::sound
