#include "benday/play/snapshot.hpp"

#include "benday/core/error.hpp"
#include "benday/core/hash.hpp"
#include "benday/core/state_reader.hpp"

#include <algorithm>

namespace benday {
namespace {

void save_game(const Game& game, std::string& bytes, std::vector<FieldSpan>* spans = nullptr) {
    StateWriter writer(bytes, spans);
    game.save_state(writer);
}

} // namespace

void take_snapshot(const Game& game, Snapshot& into) {
    save_game(game, into.bytes);
    into.hash = hash_text(into.bytes);
}

void restore(Game& game, const Snapshot& snapshot) {
    if (hash_text(snapshot.bytes) != snapshot.hash) {
        throw Error("the snapshot is damaged: its bytes do not match its hash");
    }
    StateReader reader(snapshot.bytes);
    game.load_state(reader);
    reader.finish();
}

std::vector<FieldSpan> list_fields(const Game& game) {
    std::string bytes;
    std::vector<FieldSpan> spans;
    save_game(game, bytes, &spans);
    return spans;
}

std::optional<std::string> first_difference(const Game& game, const Snapshot& snapshot) {
    std::string bytes;
    save_game(game, bytes);
    if (bytes == snapshot.bytes) {
        return std::nullopt;
    }
    const auto offset =
        static_cast<std::size_t>(std::ranges::mismatch(bytes, snapshot.bytes).in1 - bytes.begin());
    for (const FieldSpan& span : list_fields(game)) {
        if (offset < span.offset + span.size) {
            return span.name;
        }
    }
    return "(bytes after the last field)";
}

} // namespace benday
