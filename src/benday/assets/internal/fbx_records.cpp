#include "benday/assets/internal/fbx_records.hpp"

#include "benday/core/error.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>

namespace benday {
namespace {

using FbxVisitor = std::function<void(const FbxRecord&)>;

constexpr std::size_t most_fbx_values = 5;

void refuse_deep_records(std::size_t depth) {
    constexpr std::size_t deepest_record = 100;
    if (depth > deepest_record) {
        throw Error(
            fmt::format("its records are nested over the limit of {} deep", deepest_record));
    }
}

void refuse_old_fbx(double version) {
    constexpr int oldest = 7100;
    if (version < oldest) {
        throw Error(fmt::format("it is FBX {}, and only FBX 7.1 (2011) and later are read; export "
                                "it again",
                                version / 1000));
    }
}

FbxValue value_in_text(std::string_view text) {
    text = trim(text);
    if (text.size() >= 2 && text.front() == '"') {
        return {text.substr(1, text.size() - 2)};
    }
    FbxValue value{text};
    std::from_chars(text.data(), text.data() + text.size(), value.number);
    return value;
}

/// A line reads `Name: value, "value" {`. It changes the depth by its braces.
FbxRecord record_in_line(std::string_view line, std::size_t& depth) {
    FbxRecord record{.depth = depth};
    bool is_quoted = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        const char letter = at < line.size() ? line[at] : ';';
        is_quoted = is_quoted != (letter == '"');
        if (is_quoted || std::string_view(":,{};").find(letter) == std::string_view::npos) {
            continue;
        }
        const std::string_view word = line.substr(start, at - start);
        start = at + 1;
        if (letter == ':' && record.name.empty()) {
            record.name = trim(word);
        } else if (record.values.size() < most_fbx_values) {
            record.values.push_back(value_in_text(word));
        }
        if (letter == ';') {
            break;
        }
        depth += letter == '{' ? 1 : 0;
        depth -= letter == '}' && depth > 0 ? 1 : 0;
        refuse_deep_records(depth);
    }
    return record;
}

void visit_text(std::string_view text, const FbxVisitor& visit) {
    std::size_t depth = 0;
    for (const std::string_view line : split(text, "\r\n")) {
        const FbxRecord record = record_in_line(line, depth);
        if (record.name == "FBXVersion") {
            refuse_old_fbx(record[0].number);
        }
        if (!record.name.empty()) {
            visit(record);
        }
    }
}

/// Little-endian. What lies past the end counts as zeros.
std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
    const std::string_view part = bytes.substr(std::min(at, bytes.size()), size);
    std::uint64_t number = 0;
    std::memcpy(&number, part.data(), part.size());
    return number;
}

/// Each starts with a letter for its type.
std::vector<FbxValue> values_in_binary(std::string_view bytes) {
    constexpr std::string_view number_types = "CYIFDL";
    constexpr std::array<std::size_t, 6> number_sizes{1, 2, 4, 4, 8, 8};
    constexpr std::size_t text_head = 5;
    std::vector<FbxValue> values;
    while (!bytes.empty() && values.size() < most_fbx_values) {
        const char type = bytes.front();
        if (const std::size_t kind = number_types.find(type); kind != std::string_view::npos) {
            const std::uint64_t bits = number_at(bytes, 1, number_sizes.at(kind));
            values.push_back(
                {bytes.substr(1, number_sizes.at(kind)),
                 type == 'D' ? std::bit_cast<double>(bits) : static_cast<double>(bits)});
            bytes.remove_prefix(1 + values.back().bytes.size());
        } else if (type == 'S' && bytes.size() >= text_head) {
            values.push_back({bytes.substr(text_head, number_at(bytes, 1, 4))});
            bytes.remove_prefix(text_head + values.back().bytes.size());
        } else {
            break;
        }
    }
    return values;
}

/// A record is the offset of its end, the count and length of its values, its name, its values, and
/// then the records within it.
void visit_binary(std::string_view bytes, const FbxVisitor& visit) {
    constexpr std::size_t version_at = 23;
    const std::uint64_t version = number_at(bytes, version_at, 4);
    if (bytes.size() >= version_at + 4) {
        refuse_old_fbx(static_cast<double>(version));
    }
    const std::size_t word = version >= 7500 ? 8 : 4;
    std::vector<std::uint64_t> open_ends;
    for (std::size_t at = version_at + 4; at + 3 * word < bytes.size();) {
        std::erase_if(open_ends, [&](std::uint64_t end) { return end <= at; });
        const std::uint64_t end = number_at(bytes, at, word);
        if (end == 0 && open_ends.empty()) {
            break;
        }
        const std::string_view name =
            bytes.substr(at + 3 * word + 1, number_at(bytes, at + 3 * word, 1));
        const std::string_view values =
            bytes.substr(at + 3 * word + 1 + name.size(), number_at(bytes, at + 2 * word, word));
        visit({open_ends.size(), name, values_in_binary(values)});
        open_ends.push_back(end);
        refuse_deep_records(open_ends.size());
        at += 3 * word + 1 + name.size() + values.size();
    }
}

} // namespace

FbxValue FbxRecord::operator[](std::size_t index) const {
    return index < values.size() ? values[index] : FbxValue{};
}

void for_each_fbx_record(std::string_view bytes, const FbxVisitor& visit) {
    if (bytes.starts_with("Kaydara FBX Binary")) {
        visit_binary(bytes, visit);
    } else {
        visit_text(bytes, visit);
    }
}

} // namespace benday
