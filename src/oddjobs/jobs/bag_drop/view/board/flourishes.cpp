#include "oddjobs/jobs/bag_drop/view/board/flourishes.hpp"

#include "benday/core/easing.hpp"
#include "oddjobs/art/palette.hpp"
#include "oddjobs/jobs/bag_drop/view/board/bag_art.hpp"
#include "oddjobs/jobs/bag_drop/view/wording.hpp"

#include <algorithm>
#include <cmath>

namespace oddjobs::bag_drop {
namespace {

/// In the order of the sorts.
constexpr std::array lifetimes{22, 46, 40, 200, 120, 50};

/// Things fly out in a ring, land, and lie there.
void draw_spill(const Easel& easel, vec2 at, int seed, float ticks, bool are_shards, float fading) {
    constexpr int things = 6;
    const float flown = std::min(ticks / 34, 1.0f);
    for (int thing = 0; thing < things; ++thing) {
        const auto angle = static_cast<float>(thing) * 1.05f + static_cast<float>(seed);
        const float reach = 0.95f + 0.3f * static_cast<float>((thing + seed) % 3);
        const vec2 point = at + vec2{std::cos(angle), std::sin(angle)} * reach * flown -
                           vec2{0, 0.9f * benday::hop(flown)};
        const std::string layer = are_shards ? "shard" : "thing" + std::to_string(thing);
        easel.sketch(point, {.file = "bag_drop/props", .layer = layer}, 340 * flown + 20 * angle,
                     1.3f * fading);
    }
}

} // namespace

/// A puzzle's spill lies there for as long as its failure does.
void Flourishes::advance(const State& state, std::span<const Event> events) {
    constexpr int landed = 60;
    for (Flourish& flourish : shown_) {
        const bool stays =
            flourish.sort == Sort::spill && state.failure() != nullptr && flourish.ticks == landed;
        flourish.ticks += stays ? 0 : 1;
    }
    std::erase_if(shown_, [&](const Flourish& flourish) {
        const bool is_swept_up = flourish.sort == Sort::spill && state.puzzle && !state.failure();
        return is_swept_up ||
               flourish.ticks >= lifetimes.at(static_cast<std::size_t>(flourish.sort));
    });
    for (const Event& event : events) {
        add(state, event);
    }
}

void Flourishes::say(std::string_view key, const Event& event, Colour colour) {
    const bool is_covered = std::ranges::any_of(shown_, [&](const Flourish& other) {
        return other.sort == Sort::word && benday::within(other.at, event.at, 1.5f);
    });
    if (!is_covered) {
        shown_.push_back({Sort::word, event.at, colour, key, event.amount});
    }
}

void Flourishes::add(const State& state, const Event& event) {
    const auto spill = [&](Sort sort) {
        shown_.push_back({.sort = sort, .at = event.at, .amount = event.bag});
    };
    switch (event.what) {
    case Happening::beamed_out:
    case Happening::beamed_in:
    case Happening::tagged:
    case Happening::gates_changed:
        shown_.push_back({Sort::ring, event.at, colour_of(event.hue)});
        break;
    case Happening::seats_moved:
    case Happening::hinted:
    case Happening::plate_pressed:
    case Happening::hammered:
        shown_.push_back({Sort::ring, event.at, palette::yellow});
        break;
    case Happening::knocked:
        if (state.failure() != nullptr &&
            std::ranges::count(shown_, Sort::spill, &Flourish::sort) == 0) {
            say("BAGS_BONK", event, palette::yellow);
            spill(Sort::spill);
        }
        break;
    case Happening::went_astray:
    case Happening::missed_flight:
        say(event.what == Happening::went_astray ? "BAGS_OOPS" : "BAGS_MISSED", event,
            palette::red);
        spill(Sort::spill);
        break;
    case Happening::smashed:
        say("BAGS_SMASH", event, palette::red);
        spill(Sort::shards);
        break;
    case Happening::cracked:
        say("BAGS_CRACK", event, palette::glass);
        break;
    case Happening::jammed:
    case Happening::broke_down:
        say(event.what == Happening::jammed ? "BAGS_JAM" : "BAGS_CLUNK", event, palette::orange);
        break;
    case Happening::refused:
        if (state.rush) {
            say("BAGS_NOT_YOURS", event, palette::orange);
        }
        break;
    case Happening::mended:
        say("BAGS_MENDED", event, palette::mint);
        break;
    case Happening::scored:
        shown_.push_back({.sort = Sort::points, .at = event.at, .amount = event.amount});
        break;
    case Happening::trouble_sent: {
        const std::vector<Tile>& feeders = state.board().feeders();
        const vec2 middle = vec2{feeders.front() + feeders.back()} / 2.0f;
        const vec2 to{middle.x + (event.at.x < middle.x ? 5.0f : -5.0f), middle.y};
        shown_.push_back(
            {.sort = Sort::gift, .at = event.at, .key = gift_icon(event.amount), .to = to});
        break;
    }
    default:
        break;
    }
}

void Flourishes::draw(const benday::Frame& frame, const Easel& easel) const {
    for (const Flourish& flourish : shown_) {
        const float ticks = static_cast<float>(flourish.ticks) + frame.blend;
        const float life =
            ticks / static_cast<float>(lifetimes.at(static_cast<std::size_t>(flourish.sort)));
        const float fading = benday::ease_in_out((1 - life) * 4);
        if (flourish.sort == Sort::ring) {
            easel.stamp(flourish.at,
                        {"ring", 1.6f, flourish.colour, 0, 0.5f + 0.7f * life, fading});
        } else if (flourish.sort == Sort::spill || flourish.sort == Sort::shards) {
            draw_spill(easel, flourish.at, flourish.amount, ticks, flourish.sort == Sort::shards,
                       fading);
        } else if (flourish.sort == Sort::gift) {
            const vec2 point =
                glm::mix(flourish.at, flourish.to, life) - vec2{0, 1.5f * benday::hop(life)};
            easel.stamp(point, {"disc", 1.5f, palette::paper, 0, fading});
            easel.stamp(point, {flourish.key, 1.2f, palette::red, 360 * life, fading});
        } else if (frame.hud && frame.labels && flourish.sort == Sort::points) {
            const Canvas::Scope placed = easel.canvas.place(
                {.at = easel.place(vec2{tile_under(flourish.at)} - vec2{1.3f, 0.4f * life}),
                 .opacity = fading});
            easel.canvas.text("+" + std::to_string(flourish.amount), {}, benday::Align::centre,
                              benday::outlined(24));
        } else if (frame.hud && frame.labels) {
            // Low down, a word goes above its place, clear of the cards under the board.
            const vec2 place = easel.place(flourish.at);
            const float side = place.y > easel.bounds.centre().y ? -1 : 1;
            const Canvas::Scope placed =
                easel.canvas.place({.at = place + vec2{0, side * (0.5f * easel.tile + 22)},
                                    .tilt = -7,
                                    .scale = benday::overshoot(life * 5) * fading});
            benday::draw_burst(easel.canvas, frame.locale.text(flourish.key), flourish.colour, 24);
        }
    }
}

} // namespace oddjobs::bag_drop
