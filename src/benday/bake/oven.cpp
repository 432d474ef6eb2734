#include "benday/bake/oven.hpp"

#include "benday/bake/internal/bake_cache.hpp"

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
    if (!maps_.empty() || baking_.valid()) {
        return;
    }
    baking_ = std::async(std::launch::async, [this] {
        std::vector<Image> baked = bake(order_, watch_);
        if (!baked.empty() && !file_.empty()) {
            keep_maps(file_, baked);
        }
        return baked;
    });
}

void Oven::finish() {
    start();
    if (baking_.valid()) {
        take(baking_.get());
    }
}

std::span<const ImageRef> Oven::maps() {
    if (baking_.valid() && baking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        take(baking_.get());
    }
    return maps_;
}

bool Oven::is_baking() const {
    return baking_.valid();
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
