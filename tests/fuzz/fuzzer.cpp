// What libFuzzer calls. `tools/fuzz` builds and runs it.

#include "benday/core/text.hpp"
#include "fuzz/readers.hpp"
#include "support/support.hpp"

#include <cstdint>

namespace {

const oddjobs::Reader* chosen = nullptr;

const oddjobs::Reader& reader_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const oddjobs::Reader& reader : oddjobs::readers()) {
        names.push_back(reader.name);
    }
    return oddjobs::readers()[benday::require_name("the reader", name, names)];
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives the names.

/// The last argument is a folder named after the reader, or one file in such a folder. The
/// reader's samples are put there.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    const std::filesystem::path last = (*arguments)[*count - 1];
    const std::filesystem::path corpus = is_directory(last) ? last : last.parent_path();
    chosen = &reader_named(corpus.filename().string());
    for (const std::filesystem::path& sample : chosen->samples()) {
        copy(sample, corpus, std::filesystem::copy_options::overwrite_existing);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const Scratch scratch;
    const std::filesystem::path file =
        scratch.write("input", {reinterpret_cast<const char*>(bytes), size});
    error_of([&] { chosen->read(file); });
    return 0;
}

// NOLINTEND(readability-identifier-naming)
