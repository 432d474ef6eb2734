#include "oddjobs/module/catalogue.hpp"

#include "benday/core/text.hpp"
#include "oddjobs/art/model_entry.hpp"
#include "oddjobs/module/job_list.hpp"

#include <algorithm>

namespace oddjobs::art {
namespace {

std::vector<ModelEntry> list_models() {
    std::vector<ModelEntry> models = shared_models();
    for (const JobModule& job : job_modules()) {
        if (job.models != nullptr) {
            std::ranges::move(job.models(), std::back_inserter(models));
        }
    }
    std::ranges::sort(models, {}, &ModelEntry::name);
    return models;
}

const std::vector<ModelEntry>& catalogue() {
    static const std::vector<ModelEntry> all = list_models();
    return all;
}

const ModelEntry& entry_named(std::string_view name) {
    return catalogue().at(benday::require_name("the model", name, model_names()));
}

} // namespace

std::vector<std::string_view> model_names() {
    std::vector<std::string_view> names;
    for (const ModelEntry& entry : catalogue()) {
        names.push_back(entry.name);
    }
    return names;
}

ModelParts make_model(std::string_view name, Random& random) {
    return entry_named(name).make(random);
}

bool is_driven(std::string_view name) {
    return entry_named(name).is_driven;
}

} // namespace oddjobs::art
