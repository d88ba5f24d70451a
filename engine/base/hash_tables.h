#pragma once

// Flat tables, for the indexes that grow with a graph. Adding or erasing moves their entries.

#include <ankerl/unordered_dense.h>

namespace onnxlens {

template <class Key, class Value> using HashMap = ankerl::unordered_dense::map<Key, Value>;
template <class Key> using HashSet = ankerl::unordered_dense::set<Key>;

template <class Key> std::size_t hashOf(const Key& key)
{
    return ankerl::unordered_dense::hash<Key>()(key);
}

/// Folds one more value into a hash.
inline std::size_t mixHash(std::size_t seed, std::size_t value)
{
    return hashOf(std::pair(seed, value));
}

} // namespace onnxlens
