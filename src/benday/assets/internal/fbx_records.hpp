#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace benday {

struct FbxValue {
    std::string_view bytes; ///< Within the file: a text without its quotes, or a number as stored.
    double number = 0;
};

/// One entry of an FBX file, such as a "Model", its property "P" or a connection "C".
struct FbxRecord {
    /// Empty if it has too few.
    FbxValue operator[](std::size_t index) const;

    std::size_t depth = 0; ///< How many records it lies within.
    std::string_view name;
    std::vector<FbxValue> values; ///< Only the first few, and no arrays.
};

/// Visits the records of a text or binary file in their order. Throws `Error` if the file is too
/// old for Assimp, or its records are nested too deep. Other damage is left for Assimp to find.
void for_each_fbx_record(std::string_view bytes,
                         const std::function<void(const FbxRecord&)>& visit);

} // namespace benday
