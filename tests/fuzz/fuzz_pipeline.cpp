// All that the window does with a model before anyone clicks.

#include "fuzzing.h"

#include "audit/problems.h"
#include "io/reader.h"
#include "layout/scene.h"
#include "shape/inference.h"

void onnxlens::fuzz::tryInput(std::string_view input)
{
    static const auto data = asFile(std::string(64, '\1'), "weights.bin");
    const auto model = readModel(asFile(input, "model.onnx"));
    if (!model)
        return;
    const auto shapes = inferShapes(**model);
    require(shapes.has_value(), "every model that opens is inferred");
    require(findProblems(**model, *shapes).has_value(), "every model that opens is checked");
    for (const GraphId graph : (*model)->liveGraphs()) {
        const auto flow = traceFlow({*model, graph, nullptr});
        require(flow && layOutScene(*flow, {.isFlat = input.size() % 2 == 0}, &*shapes), "every graph is laid out");
    }
}
