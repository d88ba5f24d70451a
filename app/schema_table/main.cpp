// Runs during the build, and writes libonnx's operator schemas as the tables that engine/model/schema.h declares.

#include <onnx/defs/schema.h>

#include <algorithm>
#include <bit>
#include <format>
#include <fstream>
#include <map>
#include <ranges>

namespace {

using onnx::OpSchema;

class Tables {
public:
    Tables()
    {
        std::vector<OpSchema> schemas = onnx::OpSchemaRegistry::get_all_schemas_with_history();
        std::ranges::sort(schemas, {},
            [](const OpSchema& each) { return std::tuple(each.Name(), each.domain(), each.since_version()); });
        m_schemas = rows("Schema", schemas);
        const auto& ranges = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
        m_domains = rows("SchemaDomain", std::map(ranges.begin(), ranges.end()));
    }

    void write(std::ostream& out) const
    {
        out << "#include \"model/schema.h\"\n\nnamespace onnxlens {\n\nconst char SchemaText::all[] =\n\"";
        for (const unsigned char letter : m_text) {
            const bool isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
            out << (isPlain ? std::string(1, static_cast<char>(letter)) : std::format("\\{:03o}", letter));
        }
        out << "\";\n";
        for (const auto& [type, table] : m_tables) {
            out << std::format(
                "\ntemplate <> const {0}* SchemaRows<{0}>::all()\n{{\nstatic constexpr {0} rows[] = {{\n", type);
            for (const std::string& row : table)
                out << row << ",\n";
            out << "};\nreturn rows;\n}\n";
        }
        out << std::format(
            "\nconst SchemaRows<Schema> allSchemas{};\nconst SchemaRows<SchemaDomain> allSchemaDomains{};\n"
            "const std::int64_t newestKnownIrVersion = {};\n\n}}\n",
            m_schemas, m_domains, static_cast<int>(onnx::IR_VERSION));
    }

private:
    std::string rows(const std::string& type, const auto& items)
    {
        const std::size_t first = m_tables[type].size();
        for (const auto& item : items) {
            std::string written = row(item);
            m_tables[type].push_back(std::move(written));
        }
        return std::format("{{{}, {}}}", first, m_tables[type].size() - first);
    }

    std::string row(const std::string& text)
    {
        const auto [entry, isNew] = m_startOf.try_emplace(text, m_text.size());
        m_text += isNew ? text : "";
        return std::format("{{{}, {}}}", entry->second, text.size());
    }

    static std::string row(std::int64_t number) { return std::to_string(number); }

    std::string row(const std::pair<const std::string, std::pair<int, int>>& domain)
    {
        return std::format("{{{}, {}}}", row(domain.first), domain.second.second);
    }

    std::string row(const OpSchema::FormalParameter& parameter)
    {
        std::vector<std::string> types(
            std::from_range, parameter.GetTypes() | std::views::transform([](onnx::DataType type) { return *type; }));
        std::ranges::sort(types);
        return std::format("{{{}, {}, {}, {}, {}, {}}}", row(parameter.GetName()), row(parameter.GetTypeStr()),
            row(parameter.GetDescription()), rows("SchemaText", types), parameter.GetOption() == OpSchema::Optional,
            parameter.GetOption() == OpSchema::Variadic);
    }

    std::string row(const std::pair<const std::string, OpSchema::Attribute>& entry)
    {
        const OpSchema::Attribute& attribute = entry.second;
        const onnx::AttributeProto& usual = attribute.default_value;
        const auto ints = usual.has_i() ? std::vector{usual.i()} : std::vector(std::from_range, usual.ints());
        return std::format("{{{}, {}, AttributeType{{{}}}, {}, {}, {}, std::bit_cast<float>({}U), {}}}",
            row(entry.first), row(attribute.description), static_cast<int>(attribute.type), attribute.required,
            usual.type() != onnx::AttributeProto::UNDEFINED, rows("std::int64_t", ints),
            std::bit_cast<std::uint32_t>(usual.f()), row(usual.s()));
    }

    std::string row(const OpSchema::TypeConstraintParam& constraint)
    {
        return std::format(
            "{{{}, {}}}", row(constraint.type_param_str), rows("SchemaText", constraint.allowed_type_strs));
    }

    std::string row(const OpSchema& schema)
    {
        return std::format("{{{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}}}", row(schema.Name()),
            row(schema.domain()), schema.since_version(), schema.Deprecated(),
            row(std::string(schema.doc() != nullptr ? schema.doc() : "")), schema.min_input(), schema.max_input(),
            schema.min_output(), schema.max_output(), rows("Schema::Parameter", schema.inputs()),
            rows("Schema::Parameter", schema.outputs()),
            rows("Schema::Attribute", std::map(schema.attributes().begin(), schema.attributes().end())),
            rows("Schema::TypeConstraint", schema.typeConstraintParams()));
    }

    std::string m_text;
    std::map<std::string, std::size_t> m_startOf;
    /// By the type of their rows.
    std::map<std::string, std::vector<std::string>> m_tables;
    std::string m_schemas;
    std::string m_domains;
};

} // namespace

int main(int argc, char** argv)
{
    std::ofstream out(argc == 2 ? argv[1] : "");
    Tables().write(out);
    return out.flush() ? 0 : 1;
}
