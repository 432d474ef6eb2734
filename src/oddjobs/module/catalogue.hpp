#pragma once

#include "benday/assets/model.hpp"
#include "oddjobs/art/stand_ins.hpp"
#include "oddjobs/profile/warnings.hpp"

namespace oddjobs::art {

/// The name of every prop, building and vehicle that can be exported, replaced or filmed, in
/// alphabetical order.
std::vector<std::string_view> model_names();

/// As the game would draw it now, standing at the origin. A driven vehicle's wheels are parts of
/// their own. Throws `benday::Error` for a name that is not listed.
std::vector<benday::ModelPart> make_model(std::string_view name, Random& random);

/// Whether that model is a vehicle whose wheels turn. Throws as `make_model` does.
bool is_driven(std::string_view name);

/// Reads model files, and puts them to use. Returns a warning for each whose name is not listed.
/// One that cannot be used is left out and goes to `on_fault` or, without that, throws
/// `benday::Error`.
std::vector<std::string> load_stand_ins(std::span<const std::filesystem::path> files,
                                        const FaultHandler& on_fault = {});

} // namespace oddjobs::art
