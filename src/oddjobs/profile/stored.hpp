#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/error.hpp"
#include "benday/core/save_file.hpp"

#include <utility>

namespace oddjobs {

/// What a player should be told about a file.
struct FileTrouble {
    enum class Kind { restored, started_afresh, not_loaded, not_saved };

    Kind kind = Kind::restored;
    std::string cause;
};

/// A value that lives in a `SaveFile`. Trouble with the file never stops the game: changes hold in
/// memory, and are tried again with the next one. `Value` has `schema()`, `read` and `write`.
template <typename Value>
class Stored {
public:
    using Change = std::function<void(Value&)>;

    explicit Stored(const std::filesystem::path& file) : file_(file, Value::schema()) {
        try {
            take(file_.load());
        } catch (const benday::Error& problem) {
            report({FileTrouble::Kind::not_loaded, problem.what()});
        }
    }

    const Value& operator*() const {
        return value_;
    }

    const Value* operator->() const {
        return &value_;
    }

    /// The change is made to what the file holds now, which another copy of the game may have
    /// written. It may run more than once, and later, so it must own all that it uses.
    void change(Change change) {
        change(value_);
        unsaved_.push_back(std::move(change));
        try {
            take(file_.update([this](benday::Report& document) {
                Value latest = Value::read(benday::Entry(document));
                for (const Change& each : unsaved_) {
                    each(latest);
                }
                latest.write(document);
            }));
            unsaved_.clear();
            last_cause_.clear();
        } catch (const benday::Error& problem) {
            report({FileTrouble::Kind::not_saved, problem.what()});
        }
    }

    std::vector<FileTrouble> take_troubles() {
        return std::exchange(troubles_, {});
    }

private:
    void take(const benday::SaveFile::Loaded& loaded) {
        value_ = Value::read(benday::Entry(loaded.document));
        if (const auto& recovery = loaded.recovery) {
            using Kind = FileTrouble::Kind;
            report(
                {recovery->from_backup ? Kind::restored : Kind::started_afresh, recovery->cause});
        }
    }

    /// The same trouble is told only once in a row.
    void report(FileTrouble trouble) {
        if (std::exchange(last_cause_, trouble.cause) != trouble.cause) {
            troubles_.push_back(std::move(trouble));
        }
    }

    benday::SaveFile file_;
    Value value_;
    std::vector<Change> unsaved_;
    std::vector<FileTrouble> troubles_;
    std::string last_cause_;
};

} // namespace oddjobs
