#include "audit/diff/properties.h"

#include "audit/diff/attribute_diff.h"
#include "shape/facts.h"

#include <algorithm>
#include <map>

namespace onnxlens {
namespace {

DeclaredType withoutNames(DeclaredType type)
{
    for (DeclaredType* level = &type; level != nullptr; level = level->inner.empty() ? nullptr : level->inner.data()) {
        if (level->shape) {
            for (DeclaredDim& dim : *level->shape)
                dim.name.clear();
        }
    }
    return type;
}

void diffDeclarations(const DiffSides& sides, const std::vector<Both<const Declaration*>>& pairs, const Message& name,
    std::vector<PropertyDiff>& out)
{
    for (const auto& pair : pairs) {
        PropertyDiff property{.name = name};
        for (const int side : {0, 1}) {
            if (pair[side] != nullptr)
                property.texts[side]
                    = sides[side].model.values[pair[side]->value].name + ": " + formatType(pair[side]->type);
        }
        property.matters
            = pair[0] == nullptr || pair[1] == nullptr || withoutNames(pair[0]->type) != withoutNames(pair[1]->type);
        if (property.texts[0] != property.texts[1])
            out.push_back(std::move(property));
    }
}

} // namespace

std::vector<PropertyDiff> diffProperties(const DiffSides& sides, const Matching& matching)
{
    std::vector<PropertyDiff> properties;
    diffDeclarations(sides, matching.inputs, Message::tr("Input"), properties);
    diffDeclarations(sides, matching.outputs, Message::tr("Output"), properties);
    const auto add = [&](Message name, Both<std::string> texts, bool matters) {
        if (texts[0] != texts[1])
            properties.push_back({std::move(name), std::move(texts), matters});
    };

    using Texts = std::map<std::string, Both<std::string>>;
    Texts opsets;
    Texts defaults;
    Texts metadata;
    Both<std::string> overridable;
    for (const int side : {0, 1}) {
        const Snapshot& model = sides[side].model;
        for (const Opset& opset : model.opsets)
            opsets[std::string(spelledDomain(opset.domain))][side] = std::to_string(opset.version);
        for (const Function& function : model.functions) {
            for (const Attribute& attribute : function.attributeDefaults)
                defaults[function.name + "." + attribute.name][side] = contentOf(attribute);
        }
        for (const KeyValue& entry : model.metadata)
            metadata[entry.key][side] = entry.value;
        overridable[side] = std::to_string(std::ranges::count_if(model.main().inputs,
            [&](const Declaration& input) { return input.value && model.isOverridable(input.value); }));
    }
    // Some tools import every domain that they know. Where one is really used, its nodes show it.
    for (const auto& [domain, versions] : opsets) {
        if (!versions[0].empty() && !versions[1].empty())
            add(Message::tr("Opset %1").arg(domain), versions, true);
    }
    for (const auto& [name, texts] : defaults)
        add(Message::tr("Default of %1").arg(name), texts, true);

    const Snapshot& a = sides[0].model;
    const Snapshot& b = sides[1].model;
    add(Message::tr("Weights that a caller can override"), overridable, false);
    add(Message::tr("IR version"), {std::to_string(a.irVersion), std::to_string(b.irVersion)}, false);
    add(Message::tr("Producer"), {a.producerName + " " + a.producerVersion, b.producerName + " " + b.producerVersion},
        false);
    for (const auto& [key, values] : metadata)
        add(Message::tr("Metadata %1").arg(key), values, false);
    return properties;
}

} // namespace onnxlens
