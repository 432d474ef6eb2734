#pragma once

#include "benday/core/report.hpp"

namespace benday {

// tinygltf drops nulls and empty lists from loose values, and cuts whole numbers to 32 bits. So all
// `extras`, the extensions of the whole file, and such values within other extensions pass through
// it as text. So do the fields of skins and samplers that it does not write.

/// Call it before tinygltf reads the document.
void wrap_loose_values(Report& document);

/// Call it on what tinygltf has written. It also mends what that writes wrongly.
void unwrap_loose_values(Report& document);

} // namespace benday
