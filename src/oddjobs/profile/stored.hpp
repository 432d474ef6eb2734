#pragma once

#include "benday/core/entry.hpp"
#include "benday/core/save_file.hpp"
#include "benday/core/tasks.hpp"

#include <type_traits>
#include <utility>

namespace oddjobs {

/// What a player should be told about a file.
struct FileTrouble {
    enum class Kind { restored, started_afresh, mended, not_loaded, not_saved };

    Kind kind = Kind::restored;
    std::string cause;
};

/// A value that lives in a `SaveFile`, which another thread writes. Trouble with the file never
/// stops the game: changes hold in memory, and are tried again every few seconds. `Value` has
/// `schema()`, `read` and `write`.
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

    ~Stored() {
        flush();
    }

    Stored(const Stored&) = delete;
    Stored& operator=(const Stored&) = delete;

    const Value& operator*() const {
        return value_;
    }

    const Value* operator->() const {
        return &value_;
    }

    /// The change holds at once. It is made again, later and on another thread, to what the file
    /// then holds, which another copy of the game may have written. So it must own all that it
    /// uses. What it returns the first time is returned here.
    template <typename Function>
    auto change(Function change) {
        if constexpr (std::is_void_v<std::invoke_result_t<Function&, Value&>>) {
            change(value_);
            queue(std::move(change));
        } else {
            auto result = change(value_);
            queue(std::move(change));
            return result;
        }
    }

    /// Call it once a frame. It never waits for the disk.
    void update(double seconds) {
        if (writing_.is_ready()) {
            finish_writing();
        }
        seconds_to_retry_ -= seconds;
        if (!writing_.is_pending() && !unsaved_.empty() && seconds_to_retry_ <= 0) {
            start_writing();
        }
    }

    /// Tries to write all changes, and waits for that.
    void flush() {
        if (writing_.is_pending()) {
            finish_writing();
        }
        if (!unsaved_.empty()) {
            start_writing();
            finish_writing();
        }
    }

    /// It rises whenever the value may have changed.
    int revision() const {
        return revision_;
    }

    /// Why the last write failed. Empty once one has succeeded.
    const std::string& failure() const {
        return failure_;
    }

    std::vector<FileTrouble> take_troubles() {
        return std::exchange(troubles_, {});
    }

private:
    void queue(Change change) {
        ++revision_;
        unsaved_.push_back(std::move(change));
        if (!writing_.is_pending()) {
            start_writing();
        }
    }

    void start_writing() {
        being_written_ = unsaved_.size();
        writing_ = benday::task_queue().run([file = file_, changes = unsaved_] {
            return file.update([&](benday::Report& document) {
                Value latest = Value::read(benday::Entry(document));
                for (const Change& change : changes) {
                    change(latest);
                }
                latest.write(document);
            });
        });
    }

    void finish_writing() {
        constexpr double seconds_between_tries = 5;
        try {
            const benday::SaveFile::Loaded written = writing_.take();
            unsaved_.erase(unsaved_.begin(), unsaved_.begin() + being_written_);
            take(written);
            failure_.clear();
            last_cause_.clear();
            seconds_to_retry_ = 0;
        } catch (const std::exception& problem) {
            failure_ = problem.what();
            report({FileTrouble::Kind::not_saved, failure_});
            seconds_to_retry_ = seconds_between_tries;
        }
    }

    void take(const benday::SaveFile::Loaded& loaded) {
        ++revision_;
        value_ = Value::read(benday::Entry(loaded.document));
        for (const Change& change : unsaved_) {
            change(value_);
        }
        if (const auto& recovery = loaded.recovery) {
            using Kind = FileTrouble::Kind;
            const Kind otherwise = recovery->is_mended ? Kind::mended : Kind::started_afresh;
            report({recovery->from_backup ? Kind::restored : otherwise, recovery->cause});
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
    int revision_ = 0;
    std::vector<Change> unsaved_;
    benday::Task<benday::SaveFile::Loaded> writing_;
    std::size_t being_written_ = 0; ///< How many of the first unsaved changes that write holds.
    double seconds_to_retry_ = 0;
    std::string failure_;
    std::vector<FileTrouble> troubles_;
    std::string last_cause_;
};

} // namespace oddjobs
