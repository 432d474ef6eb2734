#include "benday/core/state_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace benday {

StateWriter::StateWriter(std::string& bytes, std::vector<FieldSpan>* spans)
    : bytes_(bytes), spans_(spans) {}

StateWriter::~StateWriter() {
    bytes_.resize(written_);
}

void StateWriter::prepare(std::size_t size) {
    // The string doubles its own capacity. The spare bytes only save calls to this function.
    constexpr std::size_t spare = 1024;
    if (size > bytes_.size() - written_) {
        bytes_.resize(written_ + size + spare);
    }
    if (spans_ != nullptr && size > 0) {
        spans_->push_back({path_, written_, size});
    }
}

std::size_t StateWriter::enter_field(std::string_view& names) {
    const std::size_t outer_length = path_.size();
    const std::size_t comma = std::min(names.find(','), names.size());
    const std::string_view padded = names.substr(0, comma);
    names.remove_prefix(std::min(comma + 1, names.size()));

    // A private member's name loses its trailing underscore.
    const std::size_t first = padded.find_first_not_of(' ');
    const std::size_t last = padded.find_last_not_of(" _");
    path_.append(path_.empty() ? "" : ".").append(padded.substr(first, last + 1 - first));
    return outer_length;
}

std::size_t StateWriter::enter_item(int index) {
    const std::size_t outer_length = path_.size();
    path_ += fmt::format("[{}]", index);
    return outer_length;
}

} // namespace benday
