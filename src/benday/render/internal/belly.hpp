#pragma once

#include "benday/render/internal/gpu.hpp"

#include <functional>

namespace benday {

/// Whether a thing needs the BELLY variant of its shaders.
bool is_swollen(const Look& look, const Thing& thing);

void set_belly(Program& program, const Belly& belly);

/// A box that holds a thing where it stands, belly and all.
Bounds bounds_in_world(const Thing& thing);

/// The hull program with a belly and without. It changes between them only when it must.
class HullPrograms {
public:
    /// Sets what is the same for every thing.
    using Preparation = std::function<void(Program&)>;

    HullPrograms(Gpu& gpu, const Look& look, std::vector<std::string> keywords = {},
                 Preparation prepare = {});

    /// The program that draws this thing, in use.
    Program& use_for(const Thing& thing);

private:
    Gpu& gpu_;
    const Look& look_;
    std::vector<std::string> keywords_;
    Preparation prepare_;
    Program* in_use_ = nullptr;
    bool swells_ = false;
};

} // namespace benday
