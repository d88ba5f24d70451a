// Answers the requests of the program that started it, on the socket that is its standard input.

#include "base/platform.h"
#include "worker/limits.h"
#include "worker/rewrite.h"
#include "worker/session.h"

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace onnxlens::worker {
namespace {

constexpr int parent = STDIN_FILENO;

/// Ends the process as soon as the parent is gone, even in the middle of a kernel.
void watchParent()
{
    std::thread([] {
        platform::waitForHangUp(parent);
        ::_exit(0);
    }).detach();
}

Response answer(Runtime& runtime, std::uint64_t& idleBytes, std::string_view message)
{
    const Result<Request> request = decodeRequest(message, [](const std::string& path) { return File::open(path); });
    if (!request)
        return {KernelFault::Fatal, request.error().message.text()};
    try {
        // A model that stayed loaded counts against the limit of its next run.
        if (!runtime.keepFor(*request))
            idleBytes = platform::dataSegmentBytes();
        const MemoryLimit limit(idleBytes, request->maxMemory);
        return request->errand == Errand::Run ? runtime.run(*request) : rewrite(*request);
    } catch (const std::bad_alloc& error) {
        return {KernelFault::TooLarge, error.what()};
    } catch (const std::exception& error) {
        return {KernelFault::Failed, error.what()};
    }
}

int serve()
{
    // Ctrl+C reaches all of a terminal's processes; it is the parent's to act on.
    for (const int signal : {SIGINT, SIGXFSZ})
        std::ignore = std::signal(signal, SIG_IGN);
    becomeExpendable();
    Runtime runtime;
    if (!sendMessage(parent, {})) {
        std::cerr << "onnxlens-worker is started by onnxlens and onnxlens-cli.\n";
        return 2;
    }
    watchParent();
    std::uint64_t idleBytes = 0;
    while (const auto message = receiveMessage(parent)) {
        const Result<std::string> reply = encode(answer(runtime, idleBytes, *message));
        if (!reply || !sendMessage(parent, *reply))
            break;
    }
    ::_exit(0);
}

} // namespace
} // namespace onnxlens::worker

int main()
{
    return onnxlens::worker::serve();
}
