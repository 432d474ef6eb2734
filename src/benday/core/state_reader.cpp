#include "benday/core/state_reader.hpp"

#include "benday/core/error.hpp"

namespace benday {

StateReader::StateReader(std::string_view bytes) : bytes_(bytes) {}

void StateReader::finish() const {
    require(bytes_.empty());
}

void StateReader::read_items(std::vector<bool>& flags) {
    for (auto&& flag : flags) {
        flag = read_flag();
    }
}

void StateReader::fail() {
    throw Error("the snapshot is damaged, or is of another game");
}

bool StateReader::read_flag() {
    std::uint8_t flag = 0;
    read(flag);
    require(flag <= 1);
    return flag == 1;
}

std::size_t StateReader::read_count() {
    std::uint32_t count = 0;
    read(count);
    require(count <= bytes_.size());
    return count;
}

} // namespace benday
