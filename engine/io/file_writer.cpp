#include "io/file_writer.h"

#include "base/output_file.h"
#include "tensor/parallel.h"

#include <atomic>
#include <set>
#include <vector>

namespace onnxlens {
namespace {

constexpr std::uint64_t bufferSize = std::uint64_t{1} << 20;
/// Below this, gathering pieces in the buffer beats a system call for each.
constexpr std::uint64_t smallPiece = std::uint64_t{64} << 10;
/// How much is copied between looks at the stop token.
constexpr std::uint64_t stride = std::uint64_t{32} << 20;
/// Each may hold a band of a transposed tensor, and more would only wait for the disk.
constexpr std::size_t mostWriters = 4;

/// Neighbouring pieces of one file, written in order by one thread.
struct Run {
    const FileToWrite* file = nullptr;
    std::span<const PlannedPiece> pieces;
};

std::vector<Run> splitIntoRuns(std::span<const FileToWrite> files)
{
    std::vector<Run> runs;
    for (const FileToWrite& file : files) {
        const std::span<const PlannedPiece> pieces = file.content->pieces;
        std::size_t first = 0;
        std::uint64_t computed = 0;
        // Writes to one file take turns in the kernel, so only computed bytes gain from a second thread.
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const Bytes& bytes = pieces[index].bytes;
            computed += bytes.inFile() || bytes.inMemory() ? 0 : bytes.size();
            if (computed >= bufferSize || index + 1 == pieces.size()) {
                runs.push_back({&file, pieces.subspan(first, index + 1 - first)});
                first = index + 1;
                computed = 0;
            }
        }
    }
    return runs;
}

class Progress {
public:
    Progress(std::span<const FileToWrite> files, const Task& task) : m_task(task)
    {
        for (const FileToWrite& file : files)
            m_total += file.content->size;
    }

    Result<> advance(std::uint64_t bytes)
    {
        m_task.report(Message::tr("Writing"), static_cast<double>(m_done += bytes) / static_cast<double>(m_total));
        return m_task.proceed();
    }

private:
    const Task& m_task;
    std::uint64_t m_total = 1;
    std::atomic<std::uint64_t> m_done = 0;
};

class RunWriter {
public:
    RunWriter(OutputFile file, Flush flush, Progress& progress)
        : m_file(std::move(file)), m_flush(flush), m_progress(progress)
    {
    }

    Result<> write(std::span<const PlannedPiece> pieces)
    {
        for (const PlannedPiece& piece : pieces)
            TRY(piece.bytes.size() < smallPiece ? gather(piece) : stream(piece));
        TRY(writeGathered());
        return m_file.checkWritten();
    }

private:
    Result<> gather(const PlannedPiece& piece)
    {
        const std::uint64_t end = piece.offset + piece.bytes.size();
        if (end - m_gatheredAt > bufferSize || piece.offset - m_gatheredAt - m_gathered.size() > smallPiece)
            TRY(writeGathered());
        if (m_gathered.empty())
            m_gatheredAt = piece.offset;
        m_gathered.resize(end - m_gatheredAt);
        return piece.bytes.read(0, std::span(m_gathered).subspan(piece.offset - m_gatheredAt));
    }

    Result<> writeGathered()
    {
        if (m_gathered.empty())
            return {};
        TRY(m_file.write(m_gatheredAt, m_gathered));
        const std::uint64_t size = m_gathered.size();
        m_gathered.clear();
        return wrote(m_gatheredAt, size);
    }

    Result<> stream(const PlannedPiece& piece)
    {
        TRY(writeGathered());
        if (piece.bytes.size() >= bufferSize)
            m_file.reserve(piece.offset, piece.bytes.size());
        std::uint64_t done = TRY(copyInKernel(piece));
        const auto memory = piece.bytes.inMemory();
        while (done < piece.bytes.size()) {
            const std::uint64_t size = std::min(bufferSize, piece.bytes.size() - done);
            if (!memory) {
                if (!m_buffer)
                    m_buffer = std::make_unique_for_overwrite<std::byte[]>(bufferSize);
                TRY(piece.bytes.read(done, {m_buffer.get(), size}));
            }
            TRY(m_file.write(piece.offset + done, {memory ? memory->data() + done : m_buffer.get(), size}));
            TRY(wrote(piece.offset + done, size));
            done += size;
        }
        return {};
    }

    /// Stops early between file systems, and at any failure, which plain reading and writing then pin on a file.
    Result<std::uint64_t> copyInKernel(const PlannedPiece& piece)
    {
        const std::optional<FileRange> range = piece.bytes.inFile();
        if (!range)
            return 0;
        const auto source = TRY(range->file->descriptor());
        std::uint64_t done = 0;
        while (done < range->size) {
            const std::uint64_t size = std::min(stride, range->size - done);
            const std::uint64_t copied = m_file.copy(piece.offset + done, *source, range->offset + done, size);
            if (copied < size)
                break;
            TRY(wrote(piece.offset + done, size));
            done += size;
        }
        return done;
    }

    Result<> wrote(std::uint64_t offset, std::uint64_t size)
    {
        if (m_flush == Flush::Yes)
            m_file.startFlush(offset, size);
        return m_progress.advance(size);
    }

    OutputFile m_file;
    Flush m_flush;
    Progress& m_progress;
    std::vector<std::byte> m_gathered;
    std::uint64_t m_gatheredAt = 0;
    std::unique_ptr<std::byte[]> m_buffer;
};

Result<> checkSourcesUnchanged(std::span<const FileToWrite> files)
{
    std::set<const File*> checked;
    for (const FileToWrite& file : files)
        for (const PlannedPiece& piece : file.content->pieces)
            if (const auto range = piece.bytes.inFile(); range && checked.insert(range->file.get()).second)
                TRY(range->file->checkUnchanged());
    return {};
}

Result<> finish(const FileToWrite& file, Flush flush)
{
    const std::vector<PlannedPiece>& pieces = file.content->pieces;
    const bool endsInPadding = pieces.empty() || pieces.back().bytes.size() == 0;
    if (flush == Flush::No && !endsInPadding)
        return {};
    const OutputFile output = TRY(OutputFile::open(file.path, file.finalPath));
    if (endsInPadding)
        TRY(output.resize(file.content->size));
    output.inheritPermissions();
    return flush == Flush::Yes ? output.flush() : Result<>();
}

} // namespace

Result<> writeFiles(std::span<const FileToWrite> files, Flush flush, const Task& task)
{
    const std::vector<Run> runs = splitIntoRuns(files);
    Progress progress(files, task);
    const auto writeRun = [&](std::size_t index) -> Result<> {
        const Run& run = runs[index];
        return RunWriter(TRY(OutputFile::open(run.file->path, run.file->finalPath)), flush, progress).write(run.pieces);
    };
    TRY(forEachPart(runs.size(), writeRun, {}, task.silent(), mostWriters));
    TRY(checkSourcesUnchanged(files));
    const auto finishFile = [&](std::size_t index) { return finish(files[index], flush); };
    return forEachPart(
        files.size(), finishFile, Message::tr("Waiting for the disk"), flush == Flush::Yes ? task : task.silent());
}

} // namespace onnxlens
