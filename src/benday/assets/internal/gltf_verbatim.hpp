#pragma once

#include "benday/core/report.hpp"

namespace benday {

// tinygltf drops nulls and empty lists from loose values, and cuts whole numbers to 32 bits. So all
// `extras`, and the extensions of the whole file, pass through it as text.

/// Call it before tinygltf reads the document.
void wrap_loose_values(Report& document);

/// Call it on what tinygltf has written. It also mends what that writes wrongly.
void unwrap_loose_values(Report& document);

} // namespace benday
