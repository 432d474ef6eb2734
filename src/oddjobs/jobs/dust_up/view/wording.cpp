#include "oddjobs/jobs/dust_up/view/wording.hpp"

#include "oddjobs/jobs/dust_up/rules/acts.hpp"
#include "oddjobs/profile/seat_names.hpp"

#include <algorithm>

namespace oddjobs::dust_up {

using benday::Locale;

std::string side_key(std::string_view prefix, Side side) {
    return benday::key_for(prefix, side_names.at(index_of(side)));
}

std::string side_name(const Locale& locale, Side side) {
    return locale.text(side_key("DUST_SIDE_", side));
}

std::string work_name(const Locale& locale, Side side) {
    return locale.text(side_key("DUST_WORK_", side));
}

std::string_view side_icon(Side side) {
    return side == Side::tidy ? "broom" : "mallet";
}

std::string_view trap_icon(Side side) {
    return side == Side::tidy ? "wet_floor" : "slime";
}

std::string twist_key(Twist twist) {
    return benday::key_for("DUST_TWIST_", twist_names.at(static_cast<std::size_t>(twist)));
}

std::string twist_icon(Twist twist) {
    std::string name(twist_names.at(static_cast<std::size_t>(twist)));
    std::ranges::replace(name, '-', '_');
    return "twist_" + name;
}

std::string rival_key(int rung) {
    return benday::key_for("DUST_RIVAL_", rivals.at(rung).name);
}

std::string feature_key(Feature feature) {
    return benday::key_for("DUST_NEW_", feature_names.at(static_cast<std::size_t>(feature)));
}

std::string_view feature_icon(Feature feature) {
    constexpr std::array<std::string_view, feature_names.size()> icons{"gnome", "heavy", "topple",
                                                                       "duck",  "music", "pet"};
    return icons.at(static_cast<std::size_t>(feature));
}

std::string team_name(const Locale& locale, const benday::Options& options,
                      const benday::Audience& audience, int team) {
    const benday::SeatSet seats = teams_of(options).seats_of(team);
    const std::optional<int> rung = rung_of(options);
    return rung && team == 1 && (seats & audience.people).none()
               ? locale.text(rival_key(*rung))
               : seat_names(locale, audience, seats);
}

std::vector<benday::LabelPart> controls_for(const Locale& locale, const benday::ButtonNames& names,
                                            const State& state, int seat) {
    const Side side = state.aliens.at(seat).side;
    std::vector<benday::LabelPart> parts{
        {.icon = std::string(side_icon(side)), .text = side_name(locale, side)},
        {.key = names.stick, .text = locale.text("DUST_RUN")},
        {.key = names[jump_button], .text = locale.text("DUST_JUMP")},
        {.key = names[work_button], .text = locale.text("DUST_WORK_OR_HIT")},
        {.key = names[dodge_button], .text = locale.text("DUST_ROLL")}};
    if (state.terms.has(Feature::tricks)) {
        parts.push_back({.key = names[trap_button], .text = locale.text("DUST_TRAP")});
        parts.push_back({.key = names[grab_button], .text = locale.text("DUST_THROW")});
    }
    if (side == Side::tidy && state.terms.has(Feature::chains)) {
        parts.push_back({.key = names[grab_button], .text = locale.text("DUST_BOLT")});
    }
    return parts;
}

} // namespace oddjobs::dust_up
