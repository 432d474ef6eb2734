#pragma once

#include "benday/assets/internal/gltf.hpp"

#include <unordered_map>

namespace benday {

/// Reads the elements of a glTF accessor of any type: interleaved, normalised, sparse, or with no
/// data and so all zeros. An index must be under the size.
class Accessor {
public:
    /// The buffers must outlive it. Throws `Error` if the accessor reaches past its data.
    Accessor(const Gltf& gltf, int index);

    /// Also throws `Error` if it has under so many elements.
    Accessor(const Gltf& gltf, int index, std::size_t least_size);

    std::size_t size() const;
    int components() const;

    std::string_view bytes(std::size_t index) const;

    /// As it is stored, even if it is normalised.
    double stored(std::size_t index, int component) const;

    float number(std::size_t index, int component = 0) const;

    /// Components that the accessor lacks come from `rest`.
    glm::vec4 vector(std::size_t index, glm::vec4 rest = {}) const;

    /// Every component of every element.
    std::vector<float> numbers() const;

    /// Those of a scalar, with what is negative or too large as the largest.
    std::vector<std::uint32_t> indices() const;

private:
    void read_sparse(const Gltf& gltf);

    const tinygltf::Accessor& source_;
    int index_;
    std::size_t element_size_;
    std::size_t stride_ = 0;
    std::string_view data_;
    std::unordered_map<std::size_t, std::string_view> replaced_;
};

} // namespace benday
