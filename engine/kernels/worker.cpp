#include "kernels/worker.h"

#include "base/log.h"
#include "base/platform.h"
#include "base/text.h"
#include "kernels/scratch.h"

#include <reproc/reproc.h>

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <format>

namespace onnxlens {
namespace {

using namespace std::chrono_literals;

/// Whether the socket has bytes, or has ended, within `limit`.
bool awaitReply(int socket, std::chrono::milliseconds limit)
{
    const auto deadline = std::chrono::steady_clock::now() + limit;
    pollfd watched{socket, POLLIN, 0};
    for (;;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        const int ready = ::poll(&watched, 1, static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX)));
        if (ready >= 0 || errno != EINTR)
            return ready != 0;
    }
}

/// reproc tries to close every descriptor up to the limit, which containers set as high as a billion.
void lowerDescriptorLimit()
{
    constexpr rlim_t plenty = 4096;
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur > plenty) {
        limit.rlim_cur = plenty;
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

Result<> checkUnchanged(std::span<const FilePtr> files)
{
    for (const FilePtr& file : files)
        TRY(file->checkUnchanged());
    return {};
}

std::unexpected<KernelError> errorOf(const Response& response, const Request& request)
{
    switch (*response.fault) {
    case KernelFault::Fatal:
        return refusal(Message::plain(response.text), KernelFault::Fatal);
    case KernelFault::TooLarge:
        if (response.text.empty())
            return tooLarge(request.maxOutputBytes);
        return refusal(Message::tr("ONNX Runtime ran out of the memory that it may use, which is at most %1")
                           .arg(formatBytes(request.maxMemory)),
            KernelFault::TooLarge);
    default:
        return refusal(Message::tr("ONNX Runtime says: %1").arg(response.text), *response.fault);
    }
}

} // namespace

Worker::Worker() : m_process(nullptr, reproc_destroy) {}

Worker::~Worker()
{
    if (m_process)
        stop();
}

Result<> Worker::start()
{
    const auto program = platform::ownProgram().parent_path() / "onnxlens-worker";
    const auto cannotStart
        = [&](const Message& cause) { return failure(Message::tr("Cannot start %1: %2").arg(program, cause)); };
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return cannotStart(systemError(errno));
    m_socket = Descriptor(ends[0]);
    {
        const Descriptor theirs(ends[1]);
        reproc_options options{};
        options.redirect.in = {.type = REPROC_REDIRECT_HANDLE, .handle = theirs.number()};
        options.redirect.out.type = options.redirect.err.type = REPROC_REDIRECT_DISCARD;
        lowerDescriptorLimit();
        decltype(m_process) process(reproc_new(), reproc_destroy);
        const std::array<const char*, 2> arguments = {program.c_str(), nullptr};
        if (const int status = reproc_start(process.get(), arguments.data(), options); status < 0)
            return cannotStart(systemError(-status));
        m_process = std::move(process);
    }
    logLine(LogLevel::Debug, std::format("Started the worker as process {}", reproc_pid(m_process.get())));
    return {};
}

int Worker::stop()
{
    reproc_kill(m_process.get());
    const int status = reproc_wait(m_process.get(), REPROC_INFINITE);
    m_process.reset();
    return status;
}

KernelResult<std::string> Worker::exchange(
    std::string_view message, std::chrono::milliseconds timeLimit, const Task& task)
{
    // One that was killed while idle should not cost a node.
    if (m_process && awaitReply(m_socket.number(), 0ms))
        stop();
    const bool isNew = !m_process;
    if (isNew)
        TRY(start());
    const int socket = m_socket.number();
    const std::stop_callback interrupt(task.stop, [socket] { ::shutdown(socket, SHUT_RDWR); });

    // Its greeting keeps the time that it takes to load out of the limit.
    const bool isReady = !isNew || (awaitReply(socket, 2min) && receiveMessage(socket));
    const bool isLate = isReady && sendMessage(socket, message) && !awaitReply(socket, timeLimit);
    if (auto reply = isReady && !isLate ? receiveMessage(socket) : std::nullopt)
        return *std::move(reply);

    const int status = stop();
    TRY(task.proceed());
    logLine(LogLevel::Info, std::format("The worker ended with status {}", status));
    if (isLate)
        return timedOut(timeLimit);
    if (!isReady && status != REPROC_SIGKILL)
        return failure(Message::tr("The worker does not start; it ends with status %1").arg(status));
    return refusal(status == REPROC_SIGKILL
            ? Message::tr("The worker was killed, perhaps for lack of memory")
            : Message::tr("ONNX Runtime crashed; the worker ended with status %1").arg(status));
}

KernelResult<Response> Worker::call(
    Request request, std::span<const FilePtr> files, std::chrono::milliseconds timeLimit, const Task& task)
{
    constexpr std::uint64_t largestSent = 1 << 20;
    TRY(task.proceed());
    std::vector<FilePtr> used(std::from_range, files);
    for (Constant& input : request.inputs) {
        Bytes& bytes = input.tensor.bytes;
        if (bytes.size() > largestSent)
            bytes = Bytes::fromFile(TRY(placeInFile(bytes, task)));
        if (const auto range = bytes.inFile())
            used.push_back(range->file);
    }
    // Small results need no scratch folder, so only a worker that asks for one is refused.
    const Result<std::filesystem::path> scratchPath = newScratchPath();
    request.scratchPath = scratchPath.value_or("");
    TRY(checkUnchanged(used));
    const KernelResult<std::string> reply = exchange(TRY(encode(request)), timeLimit, task);
    const Result<FilePtr> scratch = File::adopt(request.scratchPath);
    TRY(checkUnchanged(used));
    if (!reply)
        return std::unexpected(reply.error());

    Result<Response> response = decodeResponse(*reply, [&](const std::string&) { return scratch; });
    if (response && response->fault == KernelFault::Fatal)
        TRY(scratchPath);
    if (response && response->fault)
        return errorOf(*response, request);
    if (!response || response->outputs.size() != request.outputNames.size()) {
        stop();
        return refusal(Message::tr("A message to or from the worker is garbled"));
    }
    return *std::move(response);
}

std::chrono::milliseconds timeFor(std::uint64_t operandBytes, std::chrono::milliseconds base)
{
    constexpr std::uint64_t bytesPerMillisecond = 4 << 10;
    return base + std::chrono::milliseconds(std::min<std::uint64_t>(operandBytes / bytesPerMillisecond, INT32_MAX));
}

} // namespace onnxlens
