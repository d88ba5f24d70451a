#include "gui/export/export_request.h"

namespace onnxlens::gui {
namespace {

Result<SnapshotPtr> modelToWrite(const ExportRequest& request, const ExportPreviewPtr& earlier, const Task& task)
{
    if (!request.withShapes)
        return request.model();
    if (earlier && earlier->request.withShapes && earlier->request.model() == request.model()
        && earlier->request.pins == request.pins)
        return earlier->plan.model;
    // A fold has written its pins into the model already.
    const Snapshot pinned(TRY(applyPins(*request.model(), request.fold ? Pins() : request.pins)));
    return makeSnapshot(annotate(pinned, TRY(inferShapes(pinned, {}, task))));
}

} // namespace

Result<ExportPreviewPtr> previewExport(const ExportRequest& request, const ExportPreviewPtr& earlier, const Task& task)
{
    ExportPlan plan = TRY(planExport(TRY(modelToWrite(request, earlier, task)), request.destination, request.options));
    TRY(task.proceed());
    Result<Destination> destination = inspectDestination(plan).and_then(
        [&](Destination found) { return checkFreeSpace(plan, found).transform([&] { return std::move(found); }); });
    ByteMap map = mapBytes(plan);
    return std::make_shared<const ExportPreview>(request, std::move(plan), std::move(map), std::move(destination));
}

} // namespace onnxlens::gui
