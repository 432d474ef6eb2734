#include "benday/core/files.hpp"

#include "benday/core/error.hpp"
#include "benday/core/internal/posix_files.hpp"
#include "benday/core/scratch_folder.hpp"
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

/// The file gets the permissions of `original`, if that exists, before it gets any content.
bool write_and_sync(const fs::path& file, std::string_view bytes, const fs::path& original) {
    const OpenFile stream(std::fopen(file.c_str(), "wb"));
    if (!stream) {
        return false;
    }
    std::error_code unsupported;
    if (const fs::file_status status = fs::status(original, unsupported); fs::exists(status)) {
        fs::permissions(file, status.permissions(), unsupported);
    }
    return std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
           std::fflush(stream.get()) == 0 && sync_file(stream.get());
}

/// The permissions count too, since the system lets its administrator write any file.
bool is_read_only(const fs::path& file, fs::perms permissions) {
    constexpr fs::perms writing =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    return (permissions & writing) == fs::perms::none || !may_write(file);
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
    const fs::path target = follow_links(file);
    const fs::path beside = fmt::format("{}.{}.part", target.string(), process_number());
    if (!write_and_sync(beside, bytes, target) ||
        std::rename(beside.c_str(), target.c_str()) != 0) {
        const int code = errno;
        std::remove(beside.c_str());
        throw cannot("written", file, code);
    }
    sync_folder(folder_of(target));
}

void require_writable(const fs::path& file) {
    const fs::path target = follow_links(file);
    std::error_code missing;
    const fs::file_status status = fs::status(target, missing);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        throw Error(file.string(), "cannot be written: it is not an ordinary file");
    }
    if (fs::exists(status) && is_read_only(target, status.permissions())) {
        throw Error(file.string(), "cannot be written: it is read-only");
    }
    if (!may_write(folder_of(target))) {
        throw cannot("written", file, errno);
    }
}

fs::path follow_links(const fs::path& file) {
    constexpr int longest_chain = 40;
    fs::path target = file;
    std::error_code missing;
    for (int links = 0; fs::is_symlink(target, missing); ++links) {
        if (links == longest_chain) {
            throw cannot("written", file, ELOOP);
        }
        target = target.parent_path() / fs::read_symlink(target, missing);
    }
    return target;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    const auto full_name = [&](const fs::path& file) {
        return fs::weakly_canonical(fs::absolute(follow_links(file), missing), missing);
    };
    return fs::equivalent(one, other, missing) || full_name(one) == full_name(other);
}

ScratchFolder::ScratchFolder() : path_(make_temporary_folder()) {}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

const std::filesystem::path& ScratchFolder::path() const {
    return path_;
}

} // namespace benday
