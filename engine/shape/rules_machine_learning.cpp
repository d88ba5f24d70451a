// The ai.onnx.ml operators for which libonnx infers no shape. An input of rank 1 is a single row of features.

#include "shape/rules.h"

#include <algorithm>

namespace onnxlens {
namespace {

Dim rowCount(const Call& call)
{
    const Dims* input = call.shape(0);
    return !input ? Dim() : input->size() <= 1 ? Dim(1) : input->front();
}

std::int64_t listLength(const Call& call, std::string_view name)
{
    const Attribute* list = call.node.attribute(name);
    return list ? std::ssize(list->ints) + std::ssize(list->floats) + std::ssize(list->strings) : 0;
}

void setScores(Call& call, const Dim& columns, std::size_t slot = 0)
{
    call.output(slot).type = tensorType(ElementType::Float32, Dims{rowCount(call), columns});
}

void toFloatRule(Call& call)
{
    call.setElementType(ElementType::Float32);
    call.copyShape();
}

void classifierRule(Call& call)
{
    const std::int64_t names = listLength(call, "classlabels_strings");
    const std::int64_t classes = names + listLength(call, "classlabels_ints") + listLength(call, "classlabels_int64s");
    call.output().type = tensorType(names > 0 ? ElementType::String : ElementType::Int64, Dims{rowCount(call)});
    // Without probabilities, support vectors give one score for each pair of classes.
    const bool scoresPairs
        = listLength(call, "vectors_per_class") > 0 && listLength(call, "prob_a") == 0 && classes > 2;
    setScores(call, scoresPairs ? floorDiv(Dim(classes) * (classes - 1), 2) : Dim(classes), 1);
}

void arrayFeatureExtractorRule(Call& call)
{
    const Dims* input = call.shapeOfAtLeast(0, 1);
    if (!input)
        return;
    Dims shape = input->size() == 1 ? Dims(2, 1) : *input;
    shape.back() = call.shape(1) ? product(*call.shape(1)) : Dim();
    call.setShape(std::move(shape));
}

void featureVectorizerRule(Call& call)
{
    const Call::Integers* sizes = call.node.intsAttribute("inputdimensions");
    setScores(call, sizes ? std::ranges::fold_left(*sizes, Dim(0), std::plus<Dim>()) : Dim());
}

void dictVectorizerRule(Call& call)
{
    const auto& values = call.input(0).type.inner;
    call.setElementType(values.empty() ? ElementType::Undefined : values[0].elementType);
    call.setShape({1, listLength(call, "string_vocabulary") + listLength(call, "int64_vocabulary")});
}

} // namespace

void addMachineLearningRules(RuleSet& rules)
{
    rules.add({"Binarizer", "Imputer"}, 1, sameShapeRule);
    rules.add({"Normalizer", "Scaler"}, 1, toFloatRule);
    rules.add({"LinearClassifier", "SVMClassifier", "TreeEnsembleClassifier"}, 1, classifierRule);
    rules.add({"LinearRegressor"}, 1, [](Call& call) { setScores(call, call.node.intAttribute("targets", 1)); });
    rules.add({"SVMRegressor"}, 1, [](Call& call) { setScores(call, 1); });
    rules.add({"TreeEnsembleRegressor"}, 1, [](Call& call) { setScores(call, call.intAttribute("n_targets")); });
    rules.add({"TreeEnsemble"}, 1, [](Call& call) { call.setShape({rowCount(call), call.intAttribute("n_targets")}); });
    rules.add({"ArrayFeatureExtractor"}, 2, arrayFeatureExtractorRule);
    rules.add({"FeatureVectorizer"}, 1, featureVectorizerRule);
    rules.add({"DictVectorizer"}, 1, dictVectorizerRule);
}

void addTrainingRules(RuleSet& rules)
{
    // A gradient has the type of the input at its position.
    rules.add({"Gradient"}, 1, [](Call& call) {
        for (std::size_t slot = 0; slot < call.outputCount(); ++slot)
            call.output(slot).type = call.input(slot).type;
    });
}

} // namespace onnxlens
