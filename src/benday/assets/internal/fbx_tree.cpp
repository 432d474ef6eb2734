#include "benday/assets/internal/node_limits.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <map>

namespace benday {
namespace {

/// An FBX file lists its nodes as "Model" records, and joins objects of all kinds by "C" records.
/// An id is kept as the file has it, in digits or in bytes.
struct FbxLinks {
    void add_node(std::string_view id) {
        nodes.try_emplace(id, static_cast<int>(nodes.size()));
    }

    std::map<std::string_view, int> nodes;
    std::vector<std::pair<std::string_view, std::string_view>> child_and_parent;
};

void refuse_deep_records(std::size_t depth) {
    constexpr std::size_t deepest_record = 100;
    if (depth > deepest_record) {
        throw Error(
            fmt::format("its records are nested over the limit of {} deep", deepest_record));
    }
}

FbxLinks links_in_text(std::string_view text) {
    FbxLinks links;
    std::size_t depth = 0;
    for (const std::string_view line : split(text, "\r\n")) {
        bool is_quoted = false;
        for (const char letter : line) {
            is_quoted = is_quoted != (letter == '"');
            if (letter == ';' && !is_quoted) {
                break;
            }
            depth += letter == '{' && !is_quoted ? 1 : 0;
            depth -= letter == '}' && !is_quoted && depth > 0 ? 1 : 0;
            refuse_deep_records(depth);
        }
        constexpr std::size_t longest_head = 100;
        const std::vector<std::string_view> words = split(line.substr(0, longest_head), " \t,");
        if (words.size() >= 2 && words[0] == "Model:") {
            links.add_node(words[1]);
        } else if (words.size() >= 4 && words[0] == "C:" && words[1] == "\"OO\"") {
            links.child_and_parent.emplace_back(words[2], words[3]);
        }
    }
    return links;
}

/// Little-endian. What lies past the end counts as zeros.
std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
    const std::string_view part = bytes.substr(std::min(at, bytes.size()), size);
    std::uint64_t number = 0;
    std::memcpy(&number, part.data(), part.size());
    return number;
}

/// A record is the offset of its end, the count and length of its values, its name, its values, and
/// then the records within it.
FbxLinks links_in_binary(std::string_view bytes) {
    constexpr std::size_t version_at = 23;
    constexpr std::size_t id_size = 9; // A letter for its type, and eight bytes.
    constexpr std::string_view object_link("S\2\0\0\0OO", 7);
    const std::size_t word = number_at(bytes, version_at, 4) >= 7500 ? 8 : 4;
    FbxLinks links;
    std::vector<std::uint64_t> open_ends;
    for (std::size_t at = version_at + 4; at + 3 * word < bytes.size();) {
        std::erase_if(open_ends, [&](std::uint64_t end) { return end <= at; });
        const std::uint64_t end = number_at(bytes, at, word);
        if (end == 0 && open_ends.empty()) {
            break;
        }
        open_ends.push_back(end);
        refuse_deep_records(open_ends.size());

        const std::string_view name =
            bytes.substr(at + 3 * word + 1, number_at(bytes, at + 3 * word, 1));
        const std::string_view values =
            bytes.substr(at + 3 * word + 1 + name.size(), number_at(bytes, at + 2 * word, word));
        if (name == "Model") {
            links.add_node(values.substr(0, id_size));
        } else if (name == "C" && values.starts_with(object_link) &&
                   values.size() >= object_link.size() + 2 * id_size) {
            links.child_and_parent.emplace_back(
                values.substr(object_link.size(), id_size),
                values.substr(object_link.size() + id_size, id_size));
        }
        at += 3 * word + 1 + name.size() + values.size();
    }
    return links;
}

} // namespace

NodeChildren fbx_node_tree(std::string_view bytes) {
    const FbxLinks links =
        bytes.starts_with("Kaydara FBX Binary") ? links_in_binary(bytes) : links_in_text(bytes);
    NodeChildren tree(links.nodes.size());
    for (const auto& [child, parent] : links.child_and_parent) {
        if (links.nodes.contains(child) && links.nodes.contains(parent)) {
            tree[links.nodes.at(parent)].push_back(links.nodes.at(child));
        }
    }
    return tree;
}

} // namespace benday
