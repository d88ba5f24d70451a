#pragma once

// What ONNX specifies of each operator. The build copies it from libonnx, which takes 12 ms to set it up, into constant
// tables. These refer to each other by index, since the loader would have to adjust each pointer at every start.

#include "model/model.h"

#include <bit>

namespace onnxlens {

struct SchemaText {
    static const char all[];
    std::uint32_t start;
    std::uint32_t size;

    std::string_view operator*() const { return {all + start, size}; }
};

template <class Row> struct SchemaRows {
    std::uint32_t first;
    std::uint32_t count;

    static const Row* all();
    const Row* begin() const { return all() + first; }
    const Row* end() const { return begin() + count; }
};

struct Schema {
    struct Parameter {
        SchemaText name;
        /// A type, or the name of a constraint.
        SchemaText type;
        SchemaText description;
        /// Such as "tensor(float)".
        SchemaRows<SchemaText> allowedTypes;
        bool isOptional;
        bool isVariadic;

        bool isRequired() const { return !isOptional && !isVariadic; }
    };

    struct Attribute {
        SchemaText name;
        SchemaText description;
        AttributeType type;
        bool isRequired;
        bool hasDefault;
        /// One entry for a single integer.
        SchemaRows<std::int64_t> defaultInts;
        float defaultFloat;
        SchemaText defaultString;
    };

    struct TypeConstraint {
        SchemaText name;
        SchemaRows<SchemaText> allowedTypes;
    };

    SchemaText name;
    SchemaText domain;
    int sinceVersion;
    bool isDeprecated;
    SchemaText doc;
    int minInputs;
    int maxInputs;
    int minOutputs;
    int maxOutputs;
    SchemaRows<Parameter> inputs;
    SchemaRows<Parameter> outputs;
    /// By name.
    SchemaRows<Attribute> attributes;
    SchemaRows<TypeConstraint> typeConstraints;

    const Attribute* attribute(std::string_view attributeName) const;
};

struct SchemaDomain {
    SchemaText name;
    int newestVersion;
};

template <> const SchemaText* SchemaRows<SchemaText>::all();
template <> const std::int64_t* SchemaRows<std::int64_t>::all();
template <> const Schema::Parameter* SchemaRows<Schema::Parameter>::all();
template <> const Schema::Attribute* SchemaRows<Schema::Attribute>::all();
template <> const Schema::TypeConstraint* SchemaRows<Schema::TypeConstraint>::all();
template <> const Schema* SchemaRows<Schema>::all();
template <> const SchemaDomain* SchemaRows<SchemaDomain>::all();

/// By name, domain and version.
extern const SchemaRows<Schema> allSchemas;
extern const SchemaRows<SchemaDomain> allSchemaDomains;
extern const std::int64_t newestKnownIrVersion;

/// The newest schema of the node's operator up to `opset`; null where ONNX has none.
const Schema* findSchema(const Node& node, std::optional<std::int64_t> opset);

/// The newest version of a domain whose operators we know; nothing for a domain that is not ONNX's own.
std::optional<std::int64_t> newestKnownOpset(std::string_view domain);

/// "INTS", as ONNX writes it.
std::string_view nameOf(AttributeType type);

} // namespace onnxlens
