#pragma once

#include "base/hash_tables.h"
#include "model/model.h"

#include <string_view>

namespace onnxlens {

/// Finds values by name, one for each name. It holds only Ids, which keeps a large graph's index in the processor's
/// cache. The model may grow meanwhile, but a value that is here must keep its name.
class ValuesByName {
public:
    explicit ValuesByName(const Model& model) : m_values(0, Hash{{&model}}, Equal{{&model}}) {}

    void makeRoomFor(std::size_t more) { m_values.reserve(m_values.size() + more); }
    /// False, and no change, when its name is taken.
    bool add(ValueId value) { return m_values.insert(value).second; }

    void replace(ValueId value)
    {
        m_values.erase(value);
        m_values.insert(value);
    }

    ValueId find(std::string_view name) const
    {
        const auto found = m_values.find(name);
        return found != m_values.end() ? *found : ValueId();
    }

private:
    struct Names {
        using is_transparent = void;
        const Model* model;

        std::string_view of(ValueId value) const { return model->values[value].name; }
        static std::string_view of(std::string_view name) { return name; }
    };

    struct Hash : Names {
        using is_avalanching = void;
        std::size_t operator()(const auto& key) const { return hashOf(of(key)); }
    };

    struct Equal : Names {
        bool operator()(const auto& a, const auto& b) const { return of(a) == of(b); }
    };

    ankerl::unordered_dense::set<ValueId, Hash, Equal> m_values;
};

} // namespace onnxlens
