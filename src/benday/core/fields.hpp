#pragma once

/// Lists a type's data members once, for hashes, snapshots and differences. Write it in the type's
/// public part, with every member in the order of its declaration: a list that misses a member does
/// not compile. `StateWriter` says which types a member may have.
#define BENDAY_FIELDS(...)                                                                         \
    template <typename Self, typename Visitor>                                                     \
    static void visit_fields(Self& visited_object, Visitor& field_visitor) {                       \
        auto& [__VA_ARGS__] = visited_object;                                                      \
        field_visitor.fields(#__VA_ARGS__, __VA_ARGS__);                                           \
    }                                                                                              \
    static_assert(true)

/// Stands in for `BENDAY_FIELDS` in a type that has all of its data members in several bases.
#define BENDAY_BASES(...)                                                                          \
    template <typename Self, typename Visitor>                                                     \
    static void visit_fields(Self& visited_object, Visitor& field_visitor) {                       \
        ::benday::visit_bases<__VA_ARGS__>(visited_object, field_visitor);                         \
    }                                                                                              \
    static_assert(true)

namespace benday {

template <typename Base, typename Visitor>
void visit_base(Base& base, Visitor& visitor) {
    Base::visit_fields(base, visitor);
}

template <typename Base, typename Visitor>
void visit_base(const Base& base, Visitor& visitor) {
    Base::visit_fields(base, visitor);
}

template <typename... Bases, typename Self, typename Visitor>
void visit_bases(Self& object, Visitor& visitor) {
    static_assert(sizeof(Self) <= (sizeof(Bases) + ...), "Move the type's own members to a base");
    (visit_base<Bases>(object, visitor), ...);
}

} // namespace benday
