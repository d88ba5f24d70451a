#include "io/reader.h"

#include "base/log.h"
#include "base/text.h"
#include "io/decoder.h"
#include "io/external_data.h"
#include "io/foreign_files.h"
#include "io/text_model.h"
#include "io/text_model_name.h"

#include <format>

namespace onnxlens {
namespace {

Result<ScannedModel> scanText(const FilePtr& file)
{
    if (file->size() == 0 || file->size() > maxModelFileSize)
        return failure(describeForeignFile(*file).value_or(Message::tr("the file is damaged")));
    return ScannedModel{.skeleton = TRY(serializeTextModel(TRY(Bytes::fromFile({file, 0, file->size()}).readAll())))};
}

Result<Model> parse(ModelSource& source, const Task& task)
{
    ExternalData externalData(source);
    const auto decode = [&](const ScannedModel& scanned) {
        return decodeModel(scanned, [&](StoredTensor& stored) { externalData.locate(stored); }, task);
    };
    if (namesTextModel(source.file->path()))
        return scanText(source.file).and_then(decode);
    Result<Model> model = scanModel(source.file, task).and_then(decode);
    if (!model && model.error().kind == ErrorKind::Failed)
        return failure(describeForeignFile(*source.file).value_or(model.error().message));
    return model;
}

} // namespace

Result<SnapshotPtr> readModel(const std::filesystem::path& path, const ReadOptions& options, const Task& task)
{
    task.report(Message::tr("Reading the model"), 0);
    ModelSource source{.file = TRY(File::open(path))};
    source.dataFolder = options.dataFolder.empty() ? source.file->path().parent_path() : options.dataFolder;
    Result<Model> model = parse(source, task);
    if (!model && model.error().kind == ErrorKind::Failed)
        return failure(Message::tr("Cannot open %1: %2").arg(path, model.error().message));
    if (!model)
        return std::unexpected(model.error());
    model->source = std::move(source);
    SnapshotPtr snapshot = makeSnapshot(std::move(*model));
    logLine(LogLevel::Debug,
        std::format("Opened {}: {} nodes, {} tensors", printable(path.string()), snapshot->nodeCount(),
            snapshot->tensorSites().size()));
    return snapshot;
}

} // namespace onnxlens
