#pragma once

#include "benday/core/assert.hpp"

#include <memory>
#include <unordered_map>

namespace benday {

/// What has been made of shared sources, such as a texture of each image, for as long as they live.
template <typename Source, typename Made>
class ResourceCache {
public:
    /// What was made of the source. At its first use, `make` is called for that.
    template <typename Make>
    Made& get(const std::shared_ptr<const Source>& source, const Make& make) {
        BENDAY_ASSERT(source != nullptr);
        auto found = entries_.find(source.get());
        if (found == entries_.end()) {
            found = entries_.emplace(source.get(), Entry{source, make()}).first;
        }
        return found->second.made;
    }

    /// Drops what belonged to sources that are gone. Call it before each frame, since a new source
    /// may lie where an old one did.
    void sweep() {
        std::erase_if(entries_, [](const auto& entry) { return entry.second.source.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const Source> source;
        Made made;
    };

    std::unordered_map<const Source*, Entry> entries_;
};

} // namespace benday
