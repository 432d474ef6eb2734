#include "benday/core/toml_file.hpp"

#include "benday/core/files.hpp"
#include "benday/core/internal/origin.hpp"
#include "benday/core/internal/toml_limits.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>
#include <utf8proc.h>

#include <algorithm>

namespace benday {
namespace {

std::size_t start_of_line(std::string_view text, std::size_t at) {
    return text.substr(0, at).rfind('\n') + 1;
}

std::size_t end_of_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

std::string table_of(const std::string& key) {
    return key.find('.') == std::string::npos ? "" : key.substr(0, key.rfind('.'));
}

/// Empty unless the text is a comment.
std::string_view comment_in(std::string_view text) {
    const std::string_view line = trim(text.substr(0, text.find('\r')));
    return line.starts_with('#') ? trim(line.substr(1)) : "";
}

} // namespace

/// Turns the library's tree into a document, and notes where each key stands.
class TomlFile::Reader {
public:
    explicit Reader(TomlFile& file) : file_(file) {
        const std::string& text = file.text_;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool starts_character =
                utf8proc_utf8class[static_cast<unsigned char>(text[at])] > 0;
            if (starts_character) {
                character_offsets_.push_back(at);
            }
            if (text[at] == '\n') {
                line_starts_.push_back(character_offsets_.size());
            }
        }
        character_offsets_.push_back(text.size());
    }

    Report read(const toml::node& node, const std::string& key) {
        constexpr std::size_t longest_key = 200;
        if (key.size() > longest_key) {
            throw Error(
                file_.origin_->file, line_of(node),
                fmt::format("the key {} is over the limit of {} bytes", excerpt(key), longest_key));
        }
        if (const toml::table* table = node.as_table()) {
            return read_table(*table, key.empty() ? key : key + ".");
        }
        if (const toml::array* array = node.as_array()) {
            Report::List items;
            for (const toml::node& item : *array) {
                const std::string item_key = fmt::format("{}.{}", key, items.size() + 1);
                file_.origin_->lines[item_key] = line_of(item);
                items.push_back(read(item, item_key));
            }
            return items;
        }
        return read_value(node, key);
    }

private:
    static int line_of(const toml::node& node) {
        return static_cast<int>(node.source().begin.line);
    }

    Report read_table(const toml::table& table, const std::string& prefix) {
        Report::Fields fields;
        for (const auto& [name, node] : table) {
            const std::string key = prefix + lower_case(name.str());
            if (!file_.origin_->lines.emplace(key, line_of(node)).second) {
                throw Error(file_.origin_->file, line_of(node), key + " is given twice");
            }
            file_.spans_.push_back({key, offset_of(node.source().begin),
                                    offset_of(node.source().end),
                                    node.is_table() || node.is_array_of_tables()});
            fields.push_back({lower_case(name.str()), read(node, key)});
        }
        return fields;
    }

    Report read_value(const toml::node& node, const std::string& key) const {
        switch (node.type()) {
        case toml::node_type::boolean:
            return node.value_or(false);
        case toml::node_type::integer:
            return node.value_or(std::int64_t{});
        case toml::node_type::floating_point:
            return node.value_or(0.0);
        case toml::node_type::string:
            return node.value_or(std::string{});
        default:
            throw Error(file_.origin_->file, line_of(node), key + " cannot be a date or a time");
        }
    }

    /// The library counts lines and characters, from 1.
    std::size_t offset_of(toml::source_position place) const {
        const std::size_t line = std::clamp<std::size_t>(place.line, 1, line_starts_.size()) - 1;
        const std::size_t character = line_starts_[line] + std::max(place.column, 1U) - 1;
        return character_offsets_[std::min(character, character_offsets_.size() - 1)];
    }

    TomlFile& file_;
    std::vector<std::size_t> character_offsets_;
    std::vector<std::size_t> line_starts_{0}; ///< In characters.
};

TomlFile::TomlFile(const std::filesystem::path& file)
    : TomlFile(read_text(file, megabyte), file.string()) {}

TomlFile::TomlFile(std::string text, std::string name)
    : text_(std::move(text)), origin_(std::make_shared<Entry::Origin>()) {
    origin_->file = std::move(name);
    refuse_deep_keys(text_, origin_->file);
    try {
        origin_->document = Reader(*this).read(toml::parse(text_), "");
    } catch (const toml::parse_error& problem) {
        const int line = static_cast<int>(problem.source().begin.line);
        throw Error(origin_->file, line, problem.description());
    }
    std::ranges::sort(spans_, {}, &Span::start);
}

Entry TomlFile::operator[](std::string_view key) const {
    Entry entry(&origin_->document, "", origin_);
    for (const std::string_view name : split(key, ".")) {
        entry = entry[name];
    }
    return entry;
}

std::vector<std::string> TomlFile::keys() const {
    std::vector<std::string> keys;
    for (const Span& span : spans_) {
        if (!span.is_table) {
            keys.push_back(span.key);
        }
    }
    return keys;
}

std::string TomlFile::literal(const std::string& key) const {
    const Span* span = find(key);
    return span == nullptr ? "" : text_.substr(span->start, span->end - span->start);
}

std::string TomlFile::comment(const std::string& key) const {
    const Span* span = find(key);
    if (span == nullptr) {
        return "";
    }
    const std::string_view text = text_;
    std::string found(comment_in(text.substr(span->end, end_of_line(text, span->end) - span->end)));
    if (!found.empty()) {
        return found;
    }
    for (std::size_t below = start_of_line(text, span->start); below > 0;) {
        const std::size_t start = start_of_line(text, below - 1);
        const std::string_view words = comment_in(text.substr(start, below - 1 - start));
        if (words.empty()) {
            break;
        }
        found = fmt::format("{} {}", words, found);
        below = start;
    }
    return std::string(trim(found));
}

void TomlFile::refuse_unread() const {
    for (const Span& span : spans_) {
        if (!span.is_table && !origin_->asked_for.contains(span.key)) {
            throw origin_->error_at(span.key, excerpt(span.key) + " is not a known key");
        }
    }
}

void TomlFile::set(const std::string& key, std::string_view literal) {
    std::string text = text_;
    if (const Span* span = find(key)) {
        text.replace(span->start, span->end - span->start, literal);
    } else {
        text = with_new_key(key, literal);
    }
    *this = TomlFile(std::move(text), origin_->file);
}

void TomlFile::erase(const std::string& key) {
    const Span* span = find(key);
    if (span == nullptr) {
        return;
    }
    std::string text = text_;
    if (find_braces_round(key) == nullptr) {
        const std::size_t start = start_of_line(text, span->start);
        text.erase(start, end_of_line(text, span->end) + 1 - start);
    } else {
        // The comma after it goes too or, if there is none, the one before it.
        const std::size_t after = text.find_first_of(",}", span->end);
        const std::size_t before = text.find_last_of(",{", span->start - 1);
        const std::size_t first = text[after] != ',' && text[before] == ',' ? before : before + 1;
        text.erase(first, after + (text[after] == ',' ? 1 : 0) - first);
    }
    *this = TomlFile(std::move(text), origin_->file);
}

/// TOML lets a table grow only in the way that it was begun: in braces, under a header, or by dots.
std::string TomlFile::with_new_key(const std::string& key, std::string_view literal) const {
    const auto line_within = [&](const std::string& table) {
        return fmt::format("{} = {}", key.substr(table.empty() ? 0 : table.size() + 1), literal);
    };
    std::string text = text_;
    if (const Span* braces = find_braces_round(key)) {
        const bool is_empty =
            trim(text.substr(braces->start + 1, braces->end - braces->start - 2)).empty();
        return text.insert(braces->start + 1,
                           " " + line_within(braces->key) + (is_empty ? " " : ","));
    }
    const std::string table = table_of(key);
    const Span* begun = find(table);
    const bool is_dotted =
        begun != nullptr && !trim(text.substr(start_of_line(text, begun->start))).starts_with('[');
    if (!table.empty() && !is_dotted && !has_header(table)) {
        return text +
               fmt::format("{}[{}]\n{}\n", text.empty() ? "" : "\n", table, line_within(table));
    }
    std::string headed = table;
    while (!headed.empty() && !has_header(headed)) {
        headed = table_of(headed);
    }
    if (headed.empty()) {
        return line_within("") + "\n" + text;
    }
    return text.insert(end_of_line(text, find(headed)->end), "\n" + line_within(headed));
}

bool TomlFile::has_header(const std::string& table) const {
    std::string header = lower_case(literal(table));
    std::erase(header, ' ');
    return header == "[" + table + "]";
}

const TomlFile::Span* TomlFile::find_braces_round(const std::string& key) const {
    for (std::string table = table_of(key); !table.empty(); table = table_of(table)) {
        if (literal(table).starts_with('{')) {
            return find(table);
        }
    }
    return nullptr;
}

const std::string& TomlFile::text() const {
    return text_;
}

const TomlFile::Span* TomlFile::find(std::string_view key) const {
    const auto found = std::ranges::find(spans_, key, &Span::key);
    return found == spans_.end() ? nullptr : &*found;
}

} // namespace benday
