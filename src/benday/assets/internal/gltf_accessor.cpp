#include "benday/assets/internal/gltf_accessor.hpp"

#include "benday/core/assert.hpp"

#include <algorithm>
#include <cstring>

namespace benday {
namespace {

template <typename Number>
double load_number(const char* bytes) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return number;
}

double load_component(const char* bytes, int component_type) {
    switch (component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return load_number<std::int8_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return load_number<std::uint8_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return load_number<std::int16_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return load_number<std::uint16_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_INT:
        return load_number<std::int32_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return load_number<std::uint32_t>(bytes);
    case TINYGLTF_COMPONENT_TYPE_DOUBLE:
        return load_number<double>(bytes);
    default:
        return load_number<float>(bytes);
    }
}

/// The stored number that stands for 1 when it is normalised.
double full_scale_of(int component_type) {
    switch (component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return 127;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return 255;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return 32'767;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return 65'535;
    default:
        return 1;
    }
}

std::size_t component_size(int component_type) {
    const int size = tinygltf::GetComponentSizeInBytes(component_type);
    if (size <= 0) {
        throw Error(fmt::format("an accessor has the unknown component type {}", component_type));
    }
    return size;
}

std::uint32_t to_index(double stored) {
    constexpr std::uint32_t largest = std::numeric_limits<std::uint32_t>::max();
    return stored >= 0 && stored < largest ? static_cast<std::uint32_t>(stored) : largest;
}

std::string_view stretch_of(std::string_view view, std::size_t offset, std::size_t length,
                            int accessor) {
    if (offset > view.size() || length > view.size() - offset) {
        throw Error(fmt::format("accessor {} reaches past the end of its data", accessor));
    }
    return view.substr(offset, length);
}

} // namespace

Accessor::Accessor(const Gltf& gltf, int index)
    : source_(item(gltf.accessors, index, "accessor")), index_(index),
      element_size_(component_size(source_.componentType) * components()) {
    if (source_.bufferView >= 0 && size() > 0) {
        const std::string_view view = bytes_in_view(gltf, source_.bufferView);
        const std::size_t stride = gltf.bufferViews[source_.bufferView].byteStride;
        stride_ = stride > 0 ? stride : element_size_;
        data_ = stretch_of(view, source_.byteOffset, stride_ * (size() - 1) + element_size_, index);
    } else {
        static constexpr std::array<char, sizeof(glm::dmat4)> zeros{};
        data_ = {zeros.data(), zeros.size()};
    }
    if (source_.sparse.isSparse) {
        read_sparse(gltf);
    }
}

Accessor::Accessor(const Gltf& gltf, int index, std::size_t least_size) : Accessor(gltf, index) {
    if (size() < least_size) {
        throw Error(fmt::format("accessor {} has {} elements, and {} are needed", index, size(),
                                least_size));
    }
}

void Accessor::read_sparse(const Gltf& gltf) {
    const auto& sparse = source_.sparse;
    const std::size_t count = std::max(sparse.count, 0);
    const std::size_t index_size = component_size(sparse.indices.componentType);
    const std::string_view places =
        stretch_of(bytes_in_view(gltf, sparse.indices.bufferView), sparse.indices.byteOffset,
                   count * index_size, index_);
    const std::string_view values =
        stretch_of(bytes_in_view(gltf, sparse.values.bufferView), sparse.values.byteOffset,
                   count * element_size_, index_);
    for (std::size_t entry = 0; entry < count; ++entry) {
        const double place =
            load_component(&places[entry * index_size], sparse.indices.componentType);
        replaced_[to_index(place)] = values.substr(entry * element_size_, element_size_);
    }
}

std::size_t Accessor::size() const {
    return source_.count;
}

int Accessor::components() const {
    return tinygltf::GetNumComponentsInType(source_.type);
}

std::string_view Accessor::bytes(std::size_t index) const {
    BENDAY_ASSERT(index < size());
    const auto found = replaced_.find(index);
    return found == replaced_.end() ? data_.substr(index * stride_, element_size_) : found->second;
}

double Accessor::stored(std::size_t index, int component) const {
    BENDAY_ASSERT(component < components());
    const std::size_t offset = element_size_ / components() * component;
    return load_component(&bytes(index)[offset], source_.componentType);
}

float Accessor::number(std::size_t index, int component) const {
    const double value = stored(index, component);
    const double full = source_.normalized ? full_scale_of(source_.componentType) : 1;
    return static_cast<float>(full > 1 ? std::max(value / full, -1.0) : value);
}

glm::vec4 Accessor::vector(std::size_t index, glm::vec4 rest) const {
    for (int component = 0; component < std::min(components(), 4); ++component) {
        rest[component] = number(index, component);
    }
    return rest;
}

std::vector<float> Accessor::numbers() const {
    std::vector<float> all;
    all.reserve(size() * components());
    for (std::size_t index = 0; index < size(); ++index) {
        for (int component = 0; component < components(); ++component) {
            all.push_back(number(index, component));
        }
    }
    return all;
}

std::vector<std::uint32_t> Accessor::indices() const {
    std::vector<std::uint32_t> all(size());
    for (std::size_t index = 0; index < size(); ++index) {
        all[index] = to_index(stored(index, 0));
    }
    return all;
}

} // namespace benday
