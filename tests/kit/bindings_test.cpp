#include "benday/platform/bindings.hpp"
#include "support/support.hpp"

#include <set>

namespace benday {
namespace {

std::vector<Binding> bindings_of(std::initializer_list<Layout> layouts) {
    std::vector<Binding> all;
    for (const Layout layout : layouts) {
        for (std::size_t key = 0; key < key_names.size(); ++key) {
            if (const Binding binding{layout, static_cast<Key>(key)}; binding.exists()) {
                all.push_back(binding);
            }
        }
    }
    return all;
}

TEST(Bindings, NoRebindingLeavesTwoOnOneKeyAndNamesBringThemBack) {
    for_all([] {
        for (const std::vector<Binding>& device :
             {bindings_of({Layout::left_keys, Layout::right_keys}), bindings_of({Layout::mouse}),
              bindings_of({Layout::gamepad})}) {
            Bindings changed;
            for (int change = 0; change < 10; ++change) {
                const Binding binding = device[any_int(0, static_cast<int>(device.size()) - 1)];
                changed.bind(binding,
                             binding.layout == Layout::mouse ? any_int(1, 7) : any_int(4, 22));
            }
            std::set<int> codes;
            Bindings restored;
            for (const Binding binding : device) {
                codes.insert(changed.code(binding));
                restored.bind(binding, changed.name(binding));
            }
            require(codes.size() == device.size(), "each has its own");
            require(restored == changed, "names say it all");
        }
    });
}

TEST(Bindings, AnUnknownNameIsRefused) {
    Bindings bindings;
    EXPECT_THAT(error_of([&] { bindings.bind({}, "Any"); }),
                HasSubstr("'Any' is not the name of a key"));
    EXPECT_THAT(error_of([&] { bindings.bind({Layout::gamepad}, "z"); }),
                HasSubstr("left_shoulder"));
}

} // namespace
} // namespace benday
