#include "benday/core/files.hpp"
#include "benday/core/random.hpp"
#include "benday/play/recording.hpp"
#include "fuzz/readers.hpp"
#include "support/support.hpp"

namespace oddjobs {
namespace {

class Reading : public testing::TestWithParam<Reader> {
public:
    Scratch scratch;
};

/// Cuts a stretch out, repeats one, or puts something awkward in.
void damage(std::string& bytes, benday::Random& random) {
    constexpr std::array awkward{"\n", "\"", ",",  "=",    " ",          "#",    "|",
                                 "{",  "[",  "-1", "\xff", "2147483647", "1e99", "é"};
    const int start = random.below(static_cast<int>(bytes.size()) + 1);
    const int length = random.between(1, 12);
    switch (random.below(3)) {
    case 0:
        bytes.erase(start, length);
        break;
    case 1:
        bytes.insert(start, bytes.substr(start, length));
        break;
    default:
        bytes.insert(start, random.pick(awkward));
    }
}

TEST_P(Reading, TakesEverySample) {
    ASSERT_THAT(GetParam().samples(), testing::Not(testing::IsEmpty()));
    for (const std::filesystem::path& sample : GetParam().samples()) {
        EXPECT_EQ(error_of([&] { GetParam().read(sample); }), "no error");
    }
}

TEST_P(Reading, TakesOrRefusesADamagedFileAndDoesNothingWorse) {
    const std::vector<std::filesystem::path> samples = GetParam().samples();
    benday::Random random(GetParam().name, "damage");
    int refusals = 0;
    for (int attempt = 0; attempt < 150; ++attempt) {
        std::string bytes = benday::read_bytes(random.pick(samples), benday::megabyte);
        for (int blows = random.between(1, 3); blows > 0; --blows) {
            damage(bytes, random);
        }
        SCOPED_TRACE(attempt);
        const std::filesystem::path file = scratch.write("damaged", bytes);
        refusals += error_of([&] { GetParam().read(file); }) == "no error" ? 0 : 1;
    }
    EXPECT_GT(refusals, 0);
}

TEST_P(Reading, RefusesAFilePastItsLimit) {
    const std::filesystem::path file = scratch.write("huge", "");
    resize_file(file, benday::largest_recording + 1);
    EXPECT_THAT(error_of([&] { GetParam().read(file); }),
                testing::AllOf(HasSubstr("huge"), HasSubstr("limit")));
}

INSTANTIATE_TEST_SUITE_P(Formats, Reading, testing::ValuesIn(readers().begin(), readers().end()),
                         [](const auto& reader) { return std::string(reader.param.name); });

} // namespace

} // namespace oddjobs
