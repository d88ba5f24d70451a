#include "io/file_writer.h"

#include "base/output_file.h"
#include "tensor/parallel.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>
#include <vector>

namespace onnxlens {
namespace {

/// Read in one go, and then written. Blocks end on multiples of this, so that writes end on whole pages.
constexpr std::uint64_t blockSize = std::uint64_t{1} << 20;
/// Wider padding stays a hole.
constexpr std::uint64_t widestWrittenGap = std::uint64_t{64} << 10;
constexpr std::uint64_t shortestRun = 4 * blockSize;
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
        // Writes to one file take turns in the kernel, but one thread reads or computes while another writes.
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const std::uint64_t end = pieces[index].offset + pieces[index].bytes.size();
            if (end - pieces[first].offset >= shortestRun || index + 1 == pieces.size()) {
                runs.push_back({&file, pieces.subspan(first, index + 1 - first)});
                first = index + 1;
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
            TRY(add(piece));
        TRY(writeBlock());
        return m_file.checkWritten();
    }

private:
    Result<> add(const PlannedPiece& piece)
    {
        const std::uint64_t size = piece.bytes.size();
        std::uint64_t done = 0;
        if (size >= blockSize) {
            done = TRY(share(piece));
            m_file.reserve(piece.offset + done, size - done);
        }
        while (done < size) {
            const std::span<std::byte> room = TRY(roomAt(piece.offset + done, size - done));
            TRY(piece.bytes.read(done, room));
            done += room.size();
        }
        return {};
    }

    /// How much of the piece's start the file system took over without copying.
    Result<std::uint64_t> share(const PlannedPiece& piece)
    {
        const std::optional<FileRange> range = piece.bytes.inFile();
        const std::uint64_t shared
            = range ? m_file.share(piece.offset, *TRY(range->file->descriptor()), range->offset, range->size) : 0;
        TRY(m_progress.advance(shared));
        return shared;
    }

    /// Up to `size` bytes of the block, which go to `offset`.
    Result<std::span<std::byte>> roomAt(std::uint64_t offset, std::uint64_t size)
    {
        if (offset / blockSize != m_start / blockSize || offset - m_end > widestWrittenGap)
            TRY(writeBlock());
        if (m_start == m_end)
            m_start = m_end = offset;
        std::byte* room = &m_block[offset % blockSize];
        std::fill(&m_block[m_end % blockSize], room, std::byte{0});
        m_end = offset + std::min(size, blockSize - offset % blockSize);
        return std::span(room, m_end - offset);
    }

    Result<> writeBlock()
    {
        const std::uint64_t start = std::exchange(m_start, m_end);
        if (start == m_end)
            return {};
        TRY(m_file.write(start, {&m_block[start % blockSize], m_end - start}));
        if (m_flush == Flush::Yes)
            m_file.startFlush(start, m_end - start);
        return m_progress.advance(m_end - start);
    }

    OutputFile m_file;
    Flush m_flush;
    Progress& m_progress;
    std::unique_ptr<std::byte[]> m_block = std::make_unique_for_overwrite<std::byte[]>(blockSize);
    /// The part of the file that the block holds.
    std::uint64_t m_start = 0;
    std::uint64_t m_end = 0;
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
