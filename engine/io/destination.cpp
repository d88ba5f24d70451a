#include "io/destination.h"

#include "base/output_file.h"
#include "base/text.h"
#include "io/reader.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <set>
#include <tuple>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

/// One name in one folder, however a path spells it. Hard links to one file are different entries.
using Entry = std::tuple<std::uint64_t, std::uint64_t, std::string>;

std::optional<Entry> entryAt(const fs::path& path)
{
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0)
        return std::nullopt;
    std::error_code ignored;
    const fs::path folder = fs::absolute(path, ignored).parent_path();
    return Entry(status.st_dev, status.st_ino,
        status.st_nlink > 1 ? (fs::canonical(folder, ignored) / path.filename()).string() : "");
}

/// The entries that opening `path` goes through: any links, then the file.
std::vector<Entry> entriesBehind(fs::path path)
{
    constexpr std::size_t longestChain = 40;
    std::vector<Entry> entries;
    std::error_code isNoLink;
    for (auto entry = entryAt(path); entry && !isNoLink && entries.size() < longestChain; entry = entryAt(path)) {
        entries.push_back(*entry);
        path = path.parent_path() / fs::read_symlink(path, isNoLink);
    }
    return entries;
}

bool leadsThrough(const fs::path& path, const std::optional<Entry>& entry)
{
    return entry && std::ranges::contains(entriesBehind(path), *entry);
}

std::vector<fs::path> dataPaths(const ModelSource& source)
{
    std::vector<fs::path> paths;
    paths.reserve(source.dataFiles.size());
    for (const DataFile& data : source.dataFiles)
        paths.push_back(data.file ? (*data.file)->path() : source.dataFolder / data.location);
    return paths;
}

/// Whether something is there that a rename can replace.
Result<bool> isTaken(const fs::path& path)
{
    struct stat status{};
    if (::lstat(path.c_str(), &status) != 0)
        return errno == ENOENT ? Result<bool>(false) : writeFailure(path, errno);
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        return failure(Message::tr("Cannot write %1: it is a folder").arg(path));
    if (!S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode))
        return failure(Message::tr("Cannot write %1: it is not a regular file").arg(path));
    return true;
}

Result<> checkSubfolders(const ExportPlan& plan, const PlannedFile& file)
{
    fs::path folder = plan.destination.parent_path();
    for (const fs::path& part : fs::path(file.name).parent_path()) {
        folder /= part;
        if (std::error_code ignored; fs::is_symlink(folder, ignored))
            return failure(Message::tr("Cannot write %1: %2 is a link").arg(plan.pathOf(file), folder));
    }
    return {};
}

/// A model that stays must keep its data: its offsets on our bytes would give wrong values without any error.
Result<> checkDataIsSpared(const NeighbourModel& model, const std::map<Entry, fs::path>& replaced)
{
    for (const fs::path& data : model.dataFiles)
        for (const Entry& entry : entriesBehind(data))
            if (const auto found = replaced.find(entry); found != replaced.end())
                return failure(
                    Message::tr("Cannot replace %1, since %2 reads its weights from it. Choose another name.")
                        .arg(found->second, model.path));
    return {};
}

Result<> checkOthersAreSpared(const ExportPlan& plan, const Destination& destination)
{
    const std::optional<Entry> modelEntry = entryAt(plan.destination);
    std::map<Entry, fs::path> replaced;
    for (const fs::path& path : destination.replaced)
        if (const auto entry = entryAt(path))
            replaced.emplace(*entry, path);

    std::vector<NeighbourModel> models;
    const ModelSource& source = plan.model->source;
    if (source.file && !destination.replacesSource)
        models.push_back({source.file->path(), dataPaths(source)});
    if (replaced.size() > (modelEntry ? 1U : 0U))
        std::ranges::move(modelsIn(plan.destination.parent_path()), std::back_inserter(models));
    for (const NeighbourModel& model : models) {
        if (leadsThrough(model.path, modelEntry))
            continue;
        TRY(checkDataIsSpared(model, replaced));
        for (const Entry& entry : entriesBehind(model.path))
            if (const auto found = replaced.find(entry); found != replaced.end())
                return failure(Message::tr("Cannot replace the model %1 with a data file").arg(found->second));
    }
    return {};
}

std::vector<fs::path> dataLeftBehind(const ExportPlan& plan, const Destination& destination)
{
    std::set<std::optional<Entry>> gone = {std::nullopt};
    for (const fs::path& path : destination.replaced)
        gone.insert(entryAt(path));
    std::vector<fs::path> paths = dataPaths(plan.model->source);
    std::erase_if(paths, [&](const fs::path& path) { return !gone.insert(entryAt(path)).second; });
    return paths;
}

} // namespace

std::vector<NeighbourModel> modelsIn(const fs::path& folder)
{
    std::vector<NeighbourModel> models;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (entry->path().extension() == ".onnx")
            if (const auto model = readModel(entry->path()))
                models.push_back({entry->path(), dataPaths((*model)->source)});
    return models;
}

Result<> checkOutputPath(const fs::path& path)
{
    const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (::access(folder.c_str(), W_OK | X_OK) != 0) {
        if (errno == ENOENT)
            return failure(Message::tr("Cannot write %1: the folder %2 does not exist").arg(path, folder));
        return writeFailure(path, errno);
    }
    TRY(isTaken(path));
    return {};
}

Result<> checkNotPartOf(const ModelSource& source, const fs::path& path)
{
    std::vector<fs::path> parts = dataPaths(source);
    if (source.file)
        parts.push_back(source.file->path());
    const std::optional<Entry> entry = entryAt(path);
    if (std::ranges::any_of(parts, [&](const fs::path& part) { return leadsThrough(part, entry); }))
        return failure(Message::tr("Cannot replace %1, which is part of the model. Choose another name.").arg(path));
    return {};
}

Result<Destination> inspectDestination(const ExportPlan& plan)
{
    TRY(checkOutputPath(plan.destination));
    Destination destination;
    if (const auto entry = entryAt(plan.destination)) {
        destination.replaced.push_back(plan.destination);
        const FilePtr& source = plan.model->source.file;
        destination.replacesSource = source && leadsThrough(source->path(), entry);
    }
    for (const PlannedFile& file : plan.dataFiles) {
        TRY(checkSubfolders(plan, file));
        if (TRY(isTaken(plan.pathOf(file))))
            destination.replaced.push_back(plan.pathOf(file));
    }
    if (!destination.replaced.empty())
        TRY(checkOthersAreSpared(plan, destination));
    if (destination.replacesSource)
        destination.leftBehind = dataLeftBehind(plan, destination);

    std::error_code error;
    // Some virtual file systems state a capacity of zero.
    if (const fs::space_info space = fs::space(plan.destination.parent_path(), error); !error && space.capacity > 0)
        destination.freeBytes = space.available;
    return destination;
}

bool needsInterimModel(const ExportPlan& plan, const Destination& destination)
{
    return !plan.dataFiles.empty() && std::ranges::contains(destination.replaced, plan.destination);
}

Result<> checkFreeSpace(const ExportPlan& plan, const Destination& destination)
{
    const std::uint64_t needed = plan.totalBytes() * (needsInterimModel(plan, destination) ? 2 : 1);
    if (destination.freeBytes && *destination.freeBytes < needed)
        return failure(Message::tr("The export needs %1, but only %2 is free in %3")
                .arg(formatBytes(needed), formatBytes(*destination.freeBytes), plan.destination.parent_path()));
    return {};
}

} // namespace onnxlens
