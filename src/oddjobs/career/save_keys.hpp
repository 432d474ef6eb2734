#pragma once

#include "benday/core/report.hpp"

namespace oddjobs {

/// Fills in what a save's document leaves out, and writes every value as the game would.
void complete_save(benday::Report& document);

/// `key` has a dot between each object and its field. Text needs no quotes, and a list no brackets;
/// anything else is JSON. Throws a `benday::Error` that says what the key takes.
void set_save_key(benday::Report& document, const std::string& key, const std::string& typed);

/// The dotted key and the value of all that is no object.
benday::Report::Fields save_keys(const benday::Report& document);

} // namespace oddjobs
