#include "benday/bake/oven.hpp"

#include "benday/bake/internal/bake_cache.hpp"
#include "benday/bake/internal/map_baker.hpp"
#include "benday/bake/internal/posix_workers.hpp"

namespace benday {

Oven::Oven(BakeOrder order, const std::filesystem::path& cache) : order_(std::move(order)) {
    if (!cache.empty()) {
        file_ = cache / file_name_for(order_);
        take(read_maps(file_, order_));
    }
}

Oven::~Oven() {
    watch_.is_called_off = true;
}

void Oven::start() {
    if (!maps_.empty() || baking_.is_pending()) {
        return;
    }
    baking_ = task_queue().run_in_steps([this, baker = std::shared_ptr<MapBaker>()]() mutable {
        // Enough to keep every core busy, and few enough that a step fits between two frames.
        const std::size_t texels = std::size_t{1024} * worker_count();
        if (!baker) {
            baker = std::make_shared<MapBaker>(order_, nullptr, watch_);
        }
        std::optional<std::vector<Image>> baked = baker->step(texels);
        if (baked && !baked->empty() && !file_.empty()) {
            keep_maps(file_, *baked);
        }
        return baked;
    });
}

void Oven::finish() {
    start();
    if (baking_.is_pending()) {
        take(baking_.take());
    }
}

std::span<const ImageRef> Oven::maps() {
    if (baking_.is_ready()) {
        take(baking_.take());
    }
    return maps_;
}

bool Oven::is_baking() const {
    return baking_.is_pending();
}

float Oven::progress() const {
    return maps_.empty() ? watch_.progress.load() : 1;
}

void Oven::take(std::vector<Image> maps) {
    for (Image& map : maps) {
        maps_.push_back(std::make_shared<const Image>(std::move(map)));
    }
}

} // namespace benday
