// Everything is first written into a staging folder, then renamed into place, the model last.
//
// Where no model stands at the destination, that is all. Nothing is flushed unless a file is replaced: a kill loses no
// written page, and a power cut costs only a copy that can be made again.
//
// Where one does, two renames cannot swap model and data at once, and in between its offsets would lie on the new
// bytes. So an interim model that points into the staging folder goes first, then the data, then the final model.
// The data is copied for that, since the onnx package refuses a file that has a second name, as a kill would leave it.

#include "io/export_writer.h"

#include "io/file_writer.h"
#include "io/staging.h"

#include <unistd.h>

#include <format>
#include <set>

namespace onnxlens {
namespace {

namespace fs = std::filesystem;

class Export {
public:
    Export(const ExportPlan& plan, const Destination& destination, StagingFolder staging)
        : m_plan(plan),
          m_staging(std::move(staging)),
          m_replace(destination.replaced.empty() ? Replace::No : Replace::Yes),
          m_needsInterim(needsInterimModel(plan, destination))
    {
    }

    Result<> write(const Task& task) const
    {
        std::vector<FileToWrite> files;
        std::vector<std::string> stagedLocations;
        for (std::size_t index = 0; index < m_plan.dataFiles.size(); ++index) {
            files.push_back({&m_plan.dataFiles[index], stagedData(index), m_plan.pathOf(m_plan.dataFiles[index])});
            stagedLocations.push_back((m_staging.path().filename() / stagedData(index).filename()).string());
        }
        files.push_back({&m_plan.modelFile, finalModel(), m_plan.destination});
        if (m_needsInterim) {
            const PlannedFile interim = TRY(planModelFile(m_plan, stagedLocations));
            const FileToWrite first{&interim, m_staging.interimModel(), m_plan.destination};
            TRY(writeFiles({&first, 1}, Flush::Yes, task.silent()));
        }
        TRY(writeFiles(files, m_replace == Replace::Yes ? Flush::Yes : Flush::No, task));
        return m_needsInterim ? copyData(task) : Result<>();
    }

    Result<> commit()
    {
        const Descriptor lock = TRY(lockFolder(m_plan.destination.parent_path()));
        Result<> result = makeSubfolders();
        if (result)
            result = m_needsInterim ? commitThroughInterim() : commitDirectly();
        // Of these, only the folders that stayed empty go.
        for (const fs::path& folder : m_newFolders | std::views::reverse)
            ::rmdir(folder.c_str());
        return result;
    }

private:
    fs::path stagedData(std::size_t index) const { return m_staging.path() / std::format("data-{}", index); }
    fs::path copiedData(std::size_t index) const { return m_staging.path() / std::format("final-data-{}", index); }
    fs::path finalModel() const { return m_needsInterim ? m_staging.modelAfterInterim() : m_staging.path() / "model"; }

    Result<> makeSubfolders()
    {
        m_folders.insert(m_plan.destination.parent_path());
        for (const PlannedFile& file : m_plan.dataFiles) {
            fs::path folder = m_plan.destination.parent_path();
            for (const fs::path& part : fs::path(file.name).parent_path()) {
                folder /= part;
                std::error_code error;
                if (m_folders.insert(folder).second && fs::create_directory(folder, error))
                    m_newFolders.push_back(folder);
                if (error)
                    return writeFailure(folder, error.value());
            }
        }
        return {};
    }

    Result<> flushFolders() const
    {
        if (m_replace == Replace::Yes)
            for (const fs::path& folder : m_folders)
                TRY(flushFolder(folder));
        return {};
    }

    Result<> commitDirectly() const
    {
        std::size_t moved = 0;
        const auto moveAll = [&]() -> Result<> {
            for (; moved < m_plan.dataFiles.size(); ++moved)
                TRY(moveIntoPlace(stagedData(moved), m_plan.pathOf(m_plan.dataFiles[moved]), m_replace));
            // A model that has appeared meanwhile would need the interim step.
            return moveIntoPlace(finalModel(), m_plan.destination, moved == 0 ? m_replace : Replace::No);
        };
        Result<> result = moveAll();
        if (result)
            return flushFolders();
        for (std::size_t index = 0; index < moved; ++index)
            ::unlink(m_plan.pathOf(m_plan.dataFiles[index]).c_str());
        return result;
    }

    Result<> copyData(const Task& task) const
    {
        std::vector<PlannedFile> contents(m_plan.dataFiles.size());
        std::vector<FileToWrite> copies;
        for (std::size_t index = 0; index < contents.size(); ++index) {
            const FilePtr staged = TRY(File::open(stagedData(index)));
            contents[index] = {{}, staged->size(), {{0, Bytes::fromFile({staged, 0, staged->size()})}}};
            copies.push_back({&contents[index], copiedData(index), m_plan.pathOf(m_plan.dataFiles[index])});
        }
        return writeFiles(copies, Flush::Yes, task);
    }

    Result<> commitThroughInterim()
    {
        TRY(flushFolder(m_staging.path()));
        TRY(flushFolders());
        TRY(moveIntoPlace(m_staging.interimModel(), m_plan.destination, Replace::Yes));

        m_staging.setKept(true);
        if (const Result<> finished = replaceInterim(); !finished) {
            for (std::size_t index = 0; index < m_plan.dataFiles.size(); ++index)
                ::unlink(copiedData(index).c_str());
            return failure(Message::tr("%1. The new model %2 is whole, but may read its weights from %3: keep that "
                                       "folder, or export it again.")
                    .arg(finished.error().message, m_plan.destination, m_staging.path()));
        }
        m_staging.setKept(false);
        return {};
    }

    Result<> replaceInterim() const
    {
        TRY(flushFolders());
        for (std::size_t index = 0; index < m_plan.dataFiles.size(); ++index)
            TRY(moveIntoPlace(copiedData(index), m_plan.pathOf(m_plan.dataFiles[index]), Replace::Yes));
        TRY(flushFolders());
        TRY(moveIntoPlace(finalModel(), m_plan.destination, Replace::Yes));
        return flushFolders();
    }

    const ExportPlan& m_plan;
    StagingFolder m_staging;
    Replace m_replace;
    bool m_needsInterim;
    std::set<fs::path> m_folders;
    std::vector<fs::path> m_newFolders;
};

} // namespace

Result<Destination> writeExport(const ExportPlan& plan, Replace replace, const Task& task)
{
    StagingFolder::removeAbandoned(plan.destination);
    Destination destination = TRY(inspectDestination(plan));
    if (replace == Replace::No && !destination.replaced.empty())
        return alreadyExists(destination.replaced.front());
    TRY(checkFreeSpace(plan, destination));

    Export running(plan, destination, TRY(StagingFolder::create(plan.destination)));
    TRY(running.write(task));
    // Someone else's newer model is not what the user agreed to replace.
    if (destination.replacesSource)
        TRY(plan.model->source.file->checkUnchanged());
    TRY(task.proceed());
    TRY(running.commit());
    StagingFolder::removeAbandoned(plan.destination);
    std::erase_if(destination.leftBehind, [](const fs::path& path) { return ::access(path.c_str(), F_OK) != 0; });
    return destination;
}

} // namespace onnxlens
