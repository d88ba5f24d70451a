#include "fuzzing.h"

#include "kernels/protocol.h"

void onnxlens::fuzz::tryInput(std::string_view input)
{
    static const FilePtr data = *File::open(asFile(std::string(4096, 'w'), "weights.bin"));
    const FileOpener open = [](const std::string&) { return data; };
    if (const auto request = decodeRequest(input, open)) {
        const auto again = encode(*request);
        require(again && decodeRequest(*again, open), "a request that was read can be sent on");
    }
    if (const auto response = decodeResponse(input, open)) {
        const auto again = encode(*response);
        require(again && decodeResponse(*again, open), "a response that was read can be sent on");
    }
}
