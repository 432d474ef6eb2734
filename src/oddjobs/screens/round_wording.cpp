#include "oddjobs/screens/round_wording.hpp"

#include "oddjobs/profile/seat_names.hpp"

namespace oddjobs {

using benday::key_for;

std::string text_of(const benday::Locale& locale, const RoundKind& kind, std::string_view ending) {
    return locale.text(key_for("ROUND_", kind.name).append(ending));
}

std::string count_text(const benday::Locale& locale, const RoundKind& kind, int count) {
    const std::string key = kind.counts.empty() ? key_for("ROUND_", kind.name) + "_DONE"
                                                : key_for("MOMENT_", kind.counts) + "_COUNT";
    return locale.text(key, {{"COUNT", count}});
}

std::string line_up_text(const benday::Locale& locale, LineUp line_up) {
    return locale.text(key_for("LINE_UP_", line_up_names.at(static_cast<std::size_t>(line_up))));
}

std::string round_name(const benday::Locale& locale, int number, int rounds) {
    if (number >= rounds) {
        return locale.text(number == rounds ? "PARTY_FINALE" : "PARTY_PLAY_OFF");
    }
    return locale.text("DUST_ROUND", {{"ROUND", number}, {"ROUNDS", rounds}});
}

std::string text_of(const benday::Frame& frame, Card card, std::string_view ending) {
    const std::string key =
        key_for("HANDICAP_", handicap_names.at(static_cast<std::size_t>(card.handicap)));
    return frame.locale.text(key + std::string(ending), {{"NAME", seat_name(frame, card.seat)}});
}

std::string_view icon_of(Handicap handicap) {
    constexpr std::array<std::string_view, handicap_names.size()> icons{"moon", "slime", "par",
                                                                        "bubbles", "piggy_bank"};
    return icons.at(static_cast<std::size_t>(handicap));
}

} // namespace oddjobs
