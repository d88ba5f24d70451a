#include "audit/storage_problems.h"

#include <map>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

/// Gathers the tensors that share one cause into one problem, which leads to the first of them.
class Tally {
public:
    void add(TensorId tensor)
    {
        m_first = m_first ? m_first : tensor;
        ++m_count;
    }

    std::int64_t count() const { return m_count; }

    /// %1 in `message` becomes the first tensor's name, and %2 `detail`.
    void report(const Snapshot& model, Severity severity, Message message, std::vector<Problem>& problems,
        const Message& detail = {}) const
    {
        if (m_first)
            problems.push_back(aboutTensor(model, m_first,
                {severity, ProblemKind::Loading, std::move(message).arg(model.siteOf(m_first)->name, detail),
                    Message::tr("An export puts this right.")}));
    }

private:
    TensorId m_first;
    std::int64_t m_count = 0;
};

void findMisplacedTensors(const Snapshot& model, std::vector<Problem>& problems)
{
    const auto reasons = findInlineReasons(model);
    std::map<InlineReason, Tally> others;
    for (const TensorSite& site : model.tensorSites()) {
        const InlineReason reason = reasons[site.tensor];
        if (model.tensors[site.tensor].placement.storage != Storage::External || reason == InlineReason::None
            || reason == InlineReason::Strings)
            continue;
        if (reason != InlineReason::ShapeOperand) {
            others[reason].add(site.tensor);
            continue;
        }
        problems.push_back(aboutTensor(model, site.tensor,
            {Severity::Error, ProblemKind::Loading,
                Message::tr("ONNX Runtime refuses the model because %1 is external, and shape inference reads it")
                    .arg(site.name),
                Message::tr("An export puts this right.")}));
    }
    for (const auto& [reason, tally] : others)
        tally.report(model, Severity::Advice,
            Message::tr("Not every runtime loads %n external tensor(s), starting with %1 (%2)", nullptr, tally.count()),
            problems, describe(reason));
}

void findBadKeys(const Snapshot& model, std::vector<Problem>& problems)
{
    std::map<std::string_view, Tally> refused;
    Tally withoutLength;
    for (const TensorSite& site : model.tensorSites()) {
        const StoredTensor& stored = model.tensors[site.tensor];
        if (stored.placement.storage != Storage::External)
            continue;
        for (const auto& [key, value] : stored.placement.keys)
            if (key != "location" && key != "offset" && key != "length" && key != "checksum"
                && !key.starts_with("prepacked"))
                refused[key].add(site.tensor);
        // The onnx package reads nothing for a length of 0, and up to the end of the file for none.
        const auto range = stored.tensor.bytes.inFile();
        if (range
            && (stored.placement.length ? stored.placement.length == 0
                                        : range->offset + range->size < range->file->size()))
            withoutLength.add(site.tensor);
    }
    for (const auto& [key, tally] : refused)
        tally.report(model, Severity::Error,
            Message::tr("ONNX Runtime refuses the external-data key %2 on %n tensor(s), starting with %1", nullptr,
                tally.count()),
            problems, Message::plain(std::string(key)));
    withoutLength.report(model, Severity::Advice,
        Message::tr("The onnx package misreads %n tensor(s) with no stated length, starting with %1", nullptr,
            withoutLength.count()),
        problems);
}

void findAwkwardFiles(const Snapshot& model, std::vector<Problem>& problems)
{
    const auto reportFirst = [&](auto isAwkward, Message message) {
        for (const DataFile& data : model.source.dataFiles)
            if (data.file && isAwkward(data))
                return problems.push_back({.severity = Severity::Advice,
                    .kind = ProblemKind::Loading,
                    .message = std::move(message).arg(data.location),
                    .remedy = Message::tr("An export puts this right."),
                    .file = data.location});
    };
    reportFirst([](const DataFile& data) { return data.location.contains('\\'); },
        Message::tr("The location %1 has a backslash, which only Windows takes for a separator"));
    reportFirst([](const DataFile& data) { return data.location.contains(".."); },
        Message::tr("The location %1 has two dots in a row, which the onnx package refuses"));
    reportFirst(
        [](const DataFile& data) {
            std::error_code error;
            return fs::is_symlink((*data.file)->path(), error)
                || (fs::hard_link_count((*data.file)->path(), error) > 1 && !error);
        },
        Message::tr("The data file %1 is a link, which ONNX Runtime follows but the onnx package refuses"));
}

} // namespace

void findLoadingProblems(const Snapshot& model, std::vector<Problem>& problems)
{
    if (model.source.dataFiles.empty())
        return;
    findMisplacedTensors(model, problems);
    findBadKeys(model, problems);
    findAwkwardFiles(model, problems);
}

} // namespace onnxlens
