#include "model/schema.h"

#include <QTest>
#include <onnx/defs/schema.h>

#include <ranges>

using namespace onnxlens;
using onnx::OpSchema;

namespace {

void compareParameters(SchemaRows<Schema::Parameter> ours, const std::vector<OpSchema::FormalParameter>& theirs)
{
    QCOMPARE(ours.count, theirs.size());
    for (const auto& [our, their] : std::views::zip(ours, theirs)) {
        QVERIFY(*our.name == their.GetName() && *our.type == their.GetTypeStr());
        QVERIFY(*our.description == their.GetDescription());
        QCOMPARE(our.isRequired(), their.GetOption() == OpSchema::Single);
        QCOMPARE(our.isVariadic, their.GetOption() == OpSchema::Variadic);
        QCOMPARE(our.allowedTypes.count, their.GetTypes().size());
        for (const onnx::DataType type : their.GetTypes())
            QVERIFY(std::ranges::contains(our.allowedTypes, *type, &SchemaText::operator*));
    }
}

void compareAttributes(const Schema& ours, const OpSchema& theirs)
{
    QCOMPARE(ours.attributes.count, theirs.attributes().size());
    for (const auto& [name, their] : theirs.attributes()) {
        const Schema::Attribute* our = ours.attribute(name);
        QVERIFY(our != nullptr && *our->description == their.description && our->isRequired == their.required);
        QVERIFY(nameOf(our->type) == onnx::AttributeProto::AttributeType_Name(their.type));
        const onnx::AttributeProto& usual = their.default_value;
        QCOMPARE(our->hasDefault, usual.has_type());
        QVERIFY(our->defaultFloat == usual.f() && *our->defaultString == usual.s());
        QVERIFY(usual.has_i() ? std::ranges::equal(our->defaultInts, std::array{usual.i()})
                              : std::ranges::equal(our->defaultInts, usual.ints()));
    }
}

} // namespace

class TestSchema : public QObject {
    Q_OBJECT

private slots:
    void theTablesSayWhatLibonnxSays()
    {
        const std::vector<OpSchema> all = onnx::OpSchemaRegistry::get_all_schemas_with_history();
        QCOMPARE(allSchemas.count, all.size());
        for (const OpSchema& theirs : all) {
            const Schema* ours
                = findSchema({.opType = theirs.Name(), .domain = theirs.domain()}, theirs.since_version());
            QVERIFY2(ours != nullptr && ours->sinceVersion == theirs.since_version(), theirs.Name().c_str());
            QVERIFY(*ours->doc == (theirs.doc() != nullptr ? theirs.doc() : ""));
            QCOMPARE(ours->isDeprecated, theirs.Deprecated());
            QCOMPARE(std::vector({ours->minInputs, ours->maxInputs, ours->minOutputs, ours->maxOutputs}),
                std::vector({theirs.min_input(), theirs.max_input(), theirs.min_output(), theirs.max_output()}));
            compareParameters(ours->inputs, theirs.inputs());
            compareParameters(ours->outputs, theirs.outputs());
            compareAttributes(*ours, theirs);
        }
    }

    void anOpsetGetsTheNewestSchemaUpToIt()
    {
        for (const OpSchema& each : onnx::OpSchemaRegistry::get_all_schemas()) {
            for (int opset = -1; opset < 30; ++opset) {
                const OpSchema* theirs = onnx::OpSchemaRegistry::Schema(each.Name(), opset, each.domain());
                const Schema* ours = findSchema({.opType = each.Name(), .domain = each.domain()}, opset);
                QCOMPARE(ours != nullptr ? ours->sinceVersion : 0, theirs != nullptr ? theirs->since_version() : 0);
            }
        }
        QCOMPARE(findSchema({.opType = "Relu", .domain = "ai.onnx"}, 14), findSchema({.opType = "Relu"}, 14));
        QCOMPARE(findSchema({.opType = "Relu", .domain = "com.example"}, 14), nullptr);
        QCOMPARE(
            newestKnownOpset("ai.onnx"), onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map().at("").second);
        QVERIFY(!newestKnownOpset("com.microsoft"));
    }
};

QTEST_GUILESS_MAIN(TestSchema)
#include "tst_schema.moc"
