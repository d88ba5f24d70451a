#include "worker/session.h"

#include "kernels/scratch.h"
#include "model/payload.h"

#include <core/session/onnxruntime_cxx_api.h>

#include <algorithm>
#include <ranges>
#include <regex>

namespace onnxlens::worker {
namespace {

Ort::SessionOptions optionsFor(const Request& request)
{
    const RunStyle style = request.style;
    Ort::SessionOptions options;
    options.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    if (style.usesAllCores)
        options.DisablePerSessionThreads();
    else
        options.SetIntraOpNumThreads(1);
    // Nothing else in the C interface turns the sharing off. With no pool for it, nodes still run one by one.
    if (!style.sharesBuffers)
        options.SetExecutionMode(ORT_PARALLEL);
    // The arena saves a large run from touching fresh pages for each value, but it grows by doubling.
    constexpr std::uint64_t roomForArena = std::uint64_t{4} << 30;
    if (!style.usesAllCores || request.maxMemory < roomForArena)
        options.DisableCpuMemArena();
    options.DisableMemPattern();
    // Packing would copy every weight that is otherwise only mapped.
    options.AddConfigEntry("session.disable_prepacking", "1");
    // Without it, 8-bit products saturate on processors that lack VNNI.
    options.AddConfigEntry("session.x64quantprecision", "1");
    options.AddConfigEntry("session.load_model_format", "ONNX");
    options.AddConfigEntry("session.model_external_initializers_file_folder_path", "/");
    return options;
}

std::unique_ptr<Ort::Env> makeEnvironment()
{
    Ort::ThreadingOptions threads;
    threads.SetGlobalIntraOpNumThreads(0).SetGlobalInterOpNumThreads(1).SetGlobalSpinControl(0);
    return std::make_unique<Ort::Env>(threads, ORT_LOGGING_LEVEL_FATAL);
}

std::vector<const char*> pointersTo(const std::vector<std::string>& texts)
{
    return {std::from_range, texts | std::views::transform([](const std::string& text) { return text.c_str(); })};
}

// ONNX Runtime's interface lacks Float8E8M0, and so numbers the types after it otherwise than ONNX.

ElementType fromRuntime(ONNXTensorElementDataType type)
{
    return static_cast<ElementType>(type >= ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2 ? type + 1 : type);
}

ONNXTensorElementDataType toRuntime(ElementType type)
{
    return static_cast<ONNXTensorElementDataType>(std::to_underlying(type) - (type >= ElementType::UInt2 ? 1 : 0));
}
static_assert(ONNX_TENSOR_ELEMENT_DATA_TYPE_UINT2 == std::to_underlying(ElementType::Float8E8M0));

/// A copy, so that alignment, and with it the order of a kernel's sums, never depends on where the bytes were stored.
KernelResult<Ort::Value> toValue(const Tensor& tensor)
{
    if (tensor.type == ElementType::Float8E8M0)
        return refusal(Message::plain("float8e8m0 is not supported"), KernelFault::Unsupported);
    Ort::Value value = Ort::Value::CreateTensor(
        Ort::AllocatorWithDefaultOptions(), tensor.shape.data(), tensor.shape.size(), toRuntime(tensor.type));
    if (!tensor.strings) {
        auto* memory = static_cast<std::byte*>(value.GetTensorMutableRawData());
        TRY(tensor.bytes.read(0, {memory, value.GetTensorSizeInBytes()}));
        return value;
    }
    for (const auto [index, text] : std::views::enumerate(*tensor.strings))
        std::ranges::copy(text, value.GetResizedStringTensorElementBuffer(index, text.size()));
    return value;
}

/// Takes ONNX Runtime's values over: small ones into the reply, and the others into the scratch file.
class OutputWriter {
public:
    explicit OutputWriter(const Request& request) : m_request(request) {}

    KernelResult<std::vector<Constant>> take(std::vector<Ort::Value> values)
    {
        std::vector<Constant> taken;
        taken.reserve(values.size());
        for (Ort::Value& value : values)
            taken.push_back(TRY(take(std::exchange(value, Ort::Value(nullptr)))));
        return taken;
    }

private:
    KernelResult<Constant> take(const Ort::Value& value)
    {
        if (value == nullptr || !value.HasValue())
            return Constant::holding(TypeKind::Optional, {});
        if (value.IsTensor())
            return takeTensor(value);
        std::vector<Ort::Value> items;
        for (std::size_t index = 0, count = value.GetCount(); index < count; ++index)
            items.push_back(value.GetValue(static_cast<int>(index), Ort::AllocatorWithDefaultOptions()));
        const bool isMap = value.GetTypeInfo().GetONNXType() == ONNX_TYPE_MAP;
        return Constant::holding(isMap ? TypeKind::Map : TypeKind::Sequence, TRY(take(std::move(items))));
    }

    KernelResult<Constant> takeTensor(const Ort::Value& value)
    {
        const auto info = value.GetTensorTypeAndShapeInfo();
        Tensor tensor{.type = fromRuntime(info.GetElementType()), .shape = info.GetShape()};
        const bool isText = tensor.type == ElementType::String;
        const std::uint64_t size = isText ? value.GetStringTensorDataLength() : expectedBytes(tensor).value_or(0);
        if (!isText && size != value.GetTensorSizeInBytes())
            return refusal(Message::plain("A result has an unknown type"), KernelFault::Unsupported);
        m_total += size;
        if (m_total > m_request.maxOutputBytes)
            return refusal({}, KernelFault::TooLarge);
        if (isText) {
            std::vector<std::string> strings(tensor.count());
            for (auto [index, text] : std::views::enumerate(strings))
                text = value.GetStringTensorElement(index);
            return makeStringTensor(tensor.shape, std::move(strings));
        }
        const std::span bytes(static_cast<const std::byte*>(value.GetTensorRawData()), size);
        const bool isSmall = size <= smallTensorBytes || (size <= (1 << 20) && m_request.scratchPath.empty());
        tensor.bytes = isSmall ? Bytes::fromMemory({reinterpret_cast<const char*>(bytes.data()), bytes.size()})
                               : TRY(append(bytes));
        return tensor;
    }

    Result<Bytes> append(std::span<const std::byte> bytes)
    {
        if (m_file.number() < 0)
            m_file = TRY(createScratchFile(m_request.scratchPath));
        TRY(appendToScratchFile(m_file, m_request.scratchPath, bytes));
        const FilePtr file = TRY(File::open(m_request.scratchPath));
        return Bytes::fromFile({file, file->size() - bytes.size(), bytes.size()});
    }

    const Request& m_request;
    Descriptor m_file;
    std::uint64_t m_total = 0;
};

KernelResult<std::vector<Constant>> runSession(Ort::Session& session, const Request& request)
{
    std::vector<Ort::Value> inputs;
    inputs.reserve(request.inputs.size());
    for (const Constant& input : request.inputs)
        inputs.push_back(TRY(toValue(input.tensor)));
    if (request.outputNames.empty())
        return {};
    return OutputWriter(request).take(session.Run(Ort::RunOptions(), pointersTo(request.inputNames).data(),
        inputs.data(), inputs.size(), pointersTo(request.outputNames).data(), request.outputNames.size()));
}

KernelFault faultOf(const Ort::Exception& error)
{
    const std::string_view text = error.what();
    if (text.contains("bad_alloc") || text.contains("Failed to allocate") || text.contains("Integer overflow"))
        return KernelFault::TooLarge;
    const bool isMissing = error.GetOrtErrorCode() == ORT_NOT_IMPLEMENTED || text.contains("No Op registered for")
        || text.contains("is not a registered function/op") || text.contains("is not supported yet")
        || text.contains("is not currently registered or supported") || text.contains("is deprecated in");
    return isMissing ? KernelFault::Unsupported : KernelFault::Failed;
}

/// Without the source file and function signature that ONNX Runtime puts before a cause.
std::string causeOf(const Ort::Exception& error)
{
    static const std::regex place(
        R"(\S+\.(cc|h|cpp):\d+ (\S* ?\S*\(.*?\)\S*( const)?( \[with .*?\])? |\w+ )?| with name ''| Name:'')");
    constexpr std::size_t longest = 1000;
    const std::string text = std::regex_replace(std::string(error.what()).substr(0, longest), place, "");
    return text.substr(0, text.find_last_not_of("\n .") + 1);
}

} // namespace

Runtime::Runtime() : m_environment(makeEnvironment())
{
    m_environment->DisableTelemetryEvents();
}

Runtime::~Runtime() = default;

bool Runtime::keepFor(const Request& request)
{
    if (request.model != m_keptModel) {
        m_kept.reset();
        m_keptModel.clear();
    }
    return m_kept != nullptr;
}

Response Runtime::run(const Request& request)
{
    try {
        std::unique_ptr<Ort::Session> session = keepFor(request)
            ? std::move(m_kept)
            : std::make_unique<Ort::Session>(
                  *m_environment, request.model.data(), request.model.size(), optionsFor(request));
        auto outputs = runSession(*session, request);
        if (request.style.staysLoaded) {
            m_kept = std::move(session);
            m_keptModel = request.model;
        }
        if (!outputs)
            return {outputs.error().fault, outputs.error().message.text()};
        return {.outputs = *std::move(outputs)};
    } catch (const Ort::Exception& error) {
        return {faultOf(error), causeOf(error)};
    }
}

} // namespace onnxlens::worker
