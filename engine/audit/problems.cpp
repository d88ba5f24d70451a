#include "audit/problems.h"

#include "audit/storage_problems.h"
#include "model/validation.h"
#include "shape/inference.h"

#include <algorithm>
#include <unordered_set>

namespace onnxlens {
namespace {

ProblemKind kindOf(DefectKind kind)
{
    switch (kind) {
    case DefectKind::DanglingName:
        return ProblemKind::DanglingName;
    case DefectKind::DuplicateName:
        return ProblemKind::DuplicateName;
    case DefectKind::Cycle:
        return ProblemKind::Cycle;
    case DefectKind::Order:
        return ProblemKind::Order;
    case DefectKind::Declaration:
        return ProblemKind::Declaration;
    case DefectKind::Schema:
        return ProblemKind::Schema;
    case DefectKind::Function:
        return ProblemKind::Function;
    case DefectKind::Header:
        break;
    }
    return ProblemKind::Header;
}

std::pair<std::string_view, Message> wordsFor(ProblemKind kind)
{
    switch (kind) {
    case ProblemKind::DataFile:
        return {"data-file", Message::tr("Data file")};
    case ProblemKind::ShortFile:
        return {"short-file", Message::tr("Short file")};
    case ProblemKind::TensorData:
        return {"tensor-data", Message::tr("Tensor data")};
    case ProblemKind::Overlap:
        return {"overlap", Message::tr("Overlap")};
    case ProblemKind::Checksum:
        return {"checksum", Message::tr("Checksum")};
    case ProblemKind::Prepacked:
        return {"prepacked", Message::tr("Pre-packed weights")};
    case ProblemKind::Loading:
        return {"loading", Message::tr("Loading elsewhere")};
    case ProblemKind::DeadSpace:
        return {"dead-space", Message::tr("Dead space")};
    case ProblemKind::Unmappable:
        return {"unmappable", Message::tr("Memory mapping")};
    case ProblemKind::Unused:
        return {"unused", Message::tr("Unused tensors")};
    case ProblemKind::ShapeConflict:
        return {"shape-conflict", Message::tr("Shape conflict")};
    case ProblemKind::DanglingName:
        return {"dangling-name", Message::tr("Dangling name")};
    case ProblemKind::DuplicateName:
        return {"duplicate-name", Message::tr("Duplicate name")};
    case ProblemKind::Cycle:
        return {"cycle", Message::tr("Cycle")};
    case ProblemKind::Order:
        return {"order", Message::tr("Node order")};
    case ProblemKind::Declaration:
        return {"declaration", Message::tr("Declaration")};
    case ProblemKind::Schema:
        return {"operator", Message::tr("Operator")};
    case ProblemKind::Function:
        return {"function", Message::tr("Function")};
    case ProblemKind::Header:
        break;
    }
    return {"header", Message::tr("Model header")};
}

void findGraphProblems(const Snapshot& model, const Inference& shapes, std::vector<Problem>& problems)
{
    std::unordered_set<NodeId> brokenNodes;
    for (Defect& defect : findDefects(model)) {
        if (defect.gravity == Gravity::Broken)
            brokenNodes.insert(defect.node);
        problems.push_back({defect.gravity == Gravity::Remark ? Severity::Advice : Severity::Error, kindOf(defect.kind),
            std::move(defect.message), {}, defect.node, defect.value});
    }
    for (const ShapeConflict& conflict : shapes.conflicts) {
        // Inference trips over a broken node too, which is no news.
        if (conflict.node && brokenNodes.contains(conflict.node))
            continue;
        problems.push_back({conflict.kind == ConflictKind::Limit ? Severity::Advice : Severity::Error,
            ProblemKind::ShapeConflict, conflict.description,
            conflict.kind == ConflictKind::Declaration
                ? Message::tr("Exporting with inferred shapes, or folding, corrects the declaration.")
                : Message(),
            conflict.node, conflict.value});
    }
}

} // namespace

std::string_view nameOf(ProblemKind kind)
{
    return wordsFor(kind).first;
}

Message titleOf(ProblemKind kind)
{
    return wordsFor(kind).second;
}

Problem aboutTensor(const Snapshot& model, TensorId tensor, Problem problem)
{
    problem.tensor = tensor;
    problem.value = model.siteOf(tensor)->value;
    problem.node = model.siteOf(tensor)->node;
    problem.file = model.tensors[tensor].placement.location;
    return problem;
}

Result<std::vector<Problem>> findProblems(
    const Snapshot& model, const Inference& shapes, const CheckOptions& options, const Task& task)
{
    std::vector<Problem> problems;
    const ByteMap map = TRY(mapBytes(model, task));
    findFileProblems(model, map, problems);
    TRY(findTensorProblems(model, map, problems, task));
    findLoadingProblems(model, problems);
    TRY(task.proceed());
    findGraphProblems(model, shapes, problems);
    if (options.verifyChecksums)
        TRY(findChecksumProblems(model, problems, task));
    std::ranges::stable_sort(problems, {}, [](const Problem& each) { return std::pair(each.severity, each.kind); });
    return problems;
}

std::size_t countOf(std::span<const Problem> problems, Severity severity)
{
    return std::ranges::count(problems, severity, &Problem::severity);
}

bool statesChecksums(const Snapshot& model)
{
    return std::ranges::any_of(model.tensorSites(), [&](const TensorSite& site) {
        return std::ranges::contains(model.tensors[site.tensor].placement.keys, "checksum", &KeyValue::key);
    });
}

} // namespace onnxlens
