#pragma once

#include <map>
#include <string_view>
#include <vector>

namespace benday {

struct FbxObject {
    double number(std::string_view property, double fallback) const;

    std::string_view record; ///< Such as "Model" or "Texture".
    std::string_view name;
    std::string_view kind; ///< Such as "Mesh" or "LodGroup".
    std::map<std::string_view, double> properties;
};

struct FbxLink {
    int child = 0;
    std::string_view child_id; ///< Where the file's bytes hold it.
    std::string_view slot;     ///< The parent's property that it leads to, if any.
};

/// An FBX file's objects and the links between them, without their geometry. It holds views of the
/// file's bytes.
struct FbxOutline {
    /// Throws as `for_each_fbx_record` does.
    explicit FbxOutline(std::string_view bytes);

    /// The links from an object to those of one record, in the file's order.
    std::vector<FbxLink> links_to(int parent, std::string_view record) const;

    std::vector<FbxObject> objects;
    std::vector<std::vector<FbxLink>> links; ///< For each object, to those within it.
    std::string_view creator;
};

} // namespace benday
