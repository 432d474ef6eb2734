#pragma once

#include "benday/bake/bake.hpp"
#include "benday/core/tasks.hpp"

#include <filesystem>

namespace benday {

/// Bakes an order in the background, once: its maps are then kept, compressed, under a name made
/// from its content. A damaged file is baked again.
class Oven {
public:
    /// Takes the maps from `cache`, a folder, if they are there. With an empty path none are kept.
    Oven(BakeOrder order, const std::filesystem::path& cache);

    /// Calls off a bake that has not finished.
    ~Oven();

    /// Does nothing if the maps are there or on their way.
    void start();

    /// Starts, and waits.
    void finish();

    /// One for each piece, or none yet. It never waits. Throws `Error` as `bake` does.
    std::span<const ImageRef> maps();

    bool is_baking() const;
    float progress() const;

private:
    void take(std::vector<Image> maps);

    BakeOrder order_;
    std::filesystem::path file_;
    BakeWatch watch_;
    std::vector<ImageRef> maps_;
    Task<std::vector<Image>> baking_; ///< It is last, since it reads the rest.
};

} // namespace benday
