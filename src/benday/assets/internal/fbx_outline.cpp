#include "benday/assets/internal/fbx_outline.hpp"

#include "benday/assets/internal/fbx_records.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace benday {
namespace {

/// A text file writes "Model::Name", and a binary one the name, two marks and "Model".
std::string_view bare_name(std::string_view written) {
    if (const std::size_t end = written.find('\0'); end != std::string_view::npos) {
        return written.substr(0, end);
    }
    const std::size_t mark = written.find("::");
    return mark == std::string_view::npos ? written : written.substr(mark + 2);
}

} // namespace

double FbxObject::number(std::string_view property, double fallback) const {
    const auto found = properties.find(property);
    return found == properties.end() ? fallback : found->second;
}

FbxOutline::FbxOutline(std::string_view bytes) {
    constexpr std::array<std::string_view, 5> kept{"Model", "Geometry", "Deformer", "Material",
                                                   "Texture"};
    std::map<std::string_view, int> numbers;
    std::vector<FbxRecord> connections;
    std::optional<std::size_t> open_depth; // Of the object whose records are being read.
    for_each_fbx_record(bytes, [&](const FbxRecord& record) {
        if (open_depth && record.depth > *open_depth) {
            const bool is_property = record.name == "P";
            objects.back().properties[is_property ? record[0].bytes : record.name] =
                record[is_property ? 4 : 0].number;
            return;
        }
        open_depth.reset();
        if (std::ranges::count(kept, record.name) > 0 &&
            numbers.try_emplace(record[0].bytes, objects.size()).second) {
            objects.push_back({record.name, bare_name(record[1].bytes), record[2].bytes});
            open_depth = record.depth;
        } else if (record.name == "C") {
            connections.push_back(record);
        } else if (record.name == "Creator" && creator.empty()) {
            creator = record[0].bytes;
        }
    });
    links.resize(objects.size());
    for (const FbxRecord& link : connections) {
        if (numbers.contains(link[1].bytes) && numbers.contains(link[2].bytes)) {
            links[numbers[link[2].bytes]].push_back({numbers[link[1].bytes], link[1].bytes,
                                                     link[0].bytes == "OP" ? link[3].bytes : ""});
        }
    }
}

std::vector<FbxLink> FbxOutline::links_to(int parent, std::string_view record) const {
    std::vector<FbxLink> found = links[parent];
    std::erase_if(found, [&](const FbxLink& link) { return objects[link.child].record != record; });
    return found;
}

} // namespace benday
