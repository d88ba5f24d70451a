#include "io/reader.h"

#include "base/text.h"
#include "io/external_data.h"
#include "io/foreign_files.h"
#include "io/inline_payload.h"
#include "io/scanner.h"
#include "io/text_model_name.h"
#include "model/from_proto.h"

#include <google/protobuf/io/coded_stream.h>
#include <onnx/defs/parser.h>
#include <spdlog/spdlog.h>

namespace onnxlens {
namespace {

using Payloads = std::vector<ScannedModel::Payload>;

/// A nested graph costs three messages; the rest is for types.
constexpr int maxMessageNesting = 3 * maxGraphNesting + 32;

Result<Payloads> parseBinary(const FilePtr& file, onnx::ModelProto& proto, const Task& task)
{
    ScannedModel scanned = TRY(scanModel(file, task));
    if (scanned.skeleton.size() > maxModelFileSize)
        return failure(Message::tr("its graph alone is too large"));
    google::protobuf::io::CodedInputStream input(
        reinterpret_cast<const std::uint8_t*>(scanned.skeleton.data()), static_cast<int>(scanned.skeleton.size()));
    input.SetRecursionLimit(maxMessageNesting);
    if (!proto.ParseFromCodedStream(&input))
        return failure(Message::tr("the file is damaged"));
    if (!proto.has_graph())
        return failure(Message::tr("it holds no graph, so it is truncated or not a model"));
    return std::move(scanned.payloads);
}

/// The text parser recurses at each bracket without a limit of its own.
bool nestsTooDeeply(std::string_view text)
{
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '#') {
            at = std::min(text.find('\n', at), text.size());
        } else if (text[at] == '{' || text[at] == '(') {
            if (++depth > maxGraphNesting)
                return true;
        } else if (text[at] == '}' || text[at] == ')') {
            depth = std::max(depth - 1, 0);
        }
    }
    return false;
}

Result<Payloads> parseText(const FilePtr& file, onnx::ModelProto& proto)
{
    if (file->size() == 0 || file->size() > maxModelFileSize)
        return failure(
            *describeForeignFile(*file).or_else([] { return std::optional(Message::tr("the file is damaged")); }));
    std::string text = TRY(Bytes::fromFile({file, 0, file->size()}).readAll());
    if (constexpr std::string_view byteOrderMark = "\xef\xbb\xbf"; text.starts_with(byteOrderMark))
        text.erase(0, byteOrderMark.size());
    if (text.contains('\0'))
        return failure(Message::tr("it is not UTF-8 text"));
    if (nestsTooDeeply(text))
        return failure(Message::tr("its graphs are nested more than %1 deep").arg(maxGraphNesting));
    try {
        if (const auto status = onnx::OnnxParser::Parse(proto, text.c_str()); !status.IsOK())
            return failure(Message::plain(status.ErrorMessage()));
    } catch (const std::exception& exception) {
        return failure(Message::tr("it is not valid ONNX text (%1)").arg(exception.what()));
    }
    return Payloads();
}

Result<Model> parse(ModelSource& source, const Task& task)
{
    google::protobuf::Arena arena;
    onnx::ModelProto& proto = *google::protobuf::Arena::Create<onnx::ModelProto>(&arena);
    const bool isText = namesTextModel(source.file->path());
    Result<Payloads> parsed = isText ? parseText(source.file, proto) : parseBinary(source.file, proto, task);
    if (!parsed && !isText && parsed.error().kind == ErrorKind::Failed)
        return failure(describeForeignFile(*source.file).value_or(parsed.error().message));
    const Payloads payloads = TRY(std::move(parsed));
    TRY(task.proceed());

    ExternalData externalData(source);
    return fromProto(proto, [&](onnx::TensorProto& tensor, StoredTensor& stored) {
        const bool isExternal = tensor.data_location() == onnx::TensorProto::EXTERNAL;
        readInlinePayload(tensor, payloads, stored);
        for (const auto& entry : tensor.external_data())
            stored.placement.keys.push_back({entry.key(), entry.value()});
        if (isExternal)
            externalData.locate(stored);
    });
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
    spdlog::debug("Opened {}: {} nodes, {} tensors", printable(path.string()), snapshot->nodeCount(),
        snapshot->tensorSites().size());
    return snapshot;
}

} // namespace onnxlens
