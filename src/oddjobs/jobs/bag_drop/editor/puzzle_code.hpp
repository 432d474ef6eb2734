#pragma once

#include "oddjobs/jobs/bag_drop/board/sheet.hpp"
#include "oddjobs/profile/text_code.hpp"

namespace oddjobs::bag_drop {

/// A whole puzzle as one word that can be pasted into a chat: its name, bags, board, tray and
/// answer. Notes and other free text stay behind.
std::string code_of(const Sheet& sheet);

/// Text round the code and line breaks in it do not matter. Throws a `benday::Error` that gives the
/// cause, for a code that is damaged or holds no playable sheet.
Sheet sheet_of_code(std::string_view text);

} // namespace oddjobs::bag_drop
