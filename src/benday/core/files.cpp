#include "benday/core/files.hpp"

#include "benday/core/error.hpp"
#include "benday/core/internal/posix_files.hpp"
#include "benday/core/text.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace benday {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const {
        std::fclose(file);
    }
};

using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

Error cannot(std::string_view verb, const fs::path& file, int code) {
    return Error(file.string(), fmt::format("cannot be {}: {}", verb, std::strerror(code)));
}

bool write_and_sync(const fs::path& file, std::string_view bytes) {
    const OpenFile stream(std::fopen(file.c_str(), "wb"));
    if (!stream || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size()) {
        return false;
    }
    return std::fflush(stream.get()) == 0 && sync_file(stream.get());
}

fs::path folder_of(const fs::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

} // namespace

std::string read_bytes(const fs::path& file, std::size_t most_bytes) {
    const OpenFile stream(std::fopen(file.c_str(), "rb"));
    if (!stream) {
        throw cannot("read", file, errno);
    }
    std::string bytes;
    std::array<char, 65536> block{};
    while (std::feof(stream.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
        if (std::ferror(stream.get()) != 0) {
            throw cannot("read", file, errno);
        }
        if (bytes.size() > most_bytes) {
            throw Error(file.string(), fmt::format("is over the limit of {} bytes", most_bytes));
        }
    }
    return bytes;
}

std::string read_text(const fs::path& file, std::size_t most_bytes) {
    std::string text(without_byte_order_mark(read_bytes(file, most_bytes)));
    if (!is_utf8(text)) {
        throw Error(file.string(), "is not UTF-8 text; save it as UTF-8");
    }
    return text;
}

void write_file(const fs::path& file, std::string_view bytes) {
    require_writable(file);
    const fs::path beside = fmt::format("{}.{}.part", file.string(), process_number());
    if (!write_and_sync(beside, bytes) || std::rename(beside.c_str(), file.c_str()) != 0) {
        const int code = errno;
        std::remove(beside.c_str());
        throw cannot("written", file, code);
    }
    sync_folder(folder_of(file));
}

void require_writable(const fs::path& file) {
    std::error_code ignored;
    if (fs::exists(file, ignored) && !fs::is_regular_file(file, ignored)) {
        throw Error(file.string(), "cannot be written: it is not an ordinary file");
    }
    if (!may_write_in(folder_of(file))) {
        throw cannot("written", file, errno);
    }
}

} // namespace benday
