#include "base/on_demand.h"
#include "on_demand/node_inference.h"

#include <onnx/defs/parser.h>
#include <openssl/evp.h>

#include <stdexcept>

namespace onnxlens::on_demand {
namespace {

/// Holds what `work` gives, or throws.
class OwnAnswer : public OnDemand::Answer {
public:
    explicit OwnAnswer(const auto& work)
    {
        try {
            m_content = work();
        } catch (const std::exception& exception) {
            m_content = exception.what();
            isError = true;
        }
        bytes = m_content;
    }

private:
    std::string m_content;
};

class OpenSslSha1 : public OnDemand::Sha1 {
public:
    bool start() { return m_context && EVP_DigestInit_ex(m_context.get(), EVP_sha1(), nullptr) == 1; }
    void add(std::span<const std::byte> bytes) override
    {
        EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
    }

    std::array<unsigned char, 20> finish() override
    {
        std::array<unsigned char, 20> digest{};
        EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr);
        return digest;
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> m_context{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

class Module : public OnDemand {
public:
    std::unique_ptr<Answer> parseText(const char* text) const override
    {
        return std::make_unique<OwnAnswer>([&] {
            onnx::ModelProto model;
            if (const auto status = onnx::OnnxParser::Parse(model, text); !status.IsOK())
                throw std::invalid_argument(status.ErrorMessage());
            return model.SerializeAsString();
        });
    }

    std::unique_ptr<Answer> inferTypes(std::string_view graph, int opset) const override
    {
        return std::make_unique<OwnAnswer>([&] { return inferNodeTypes(graph, opset); });
    }

    std::unique_ptr<Sha1> startSha1() const override
    {
        auto sha1 = std::make_unique<OpenSslSha1>();
        return sha1->start() ? std::move(sha1) : nullptr;
    }
};

} // namespace
} // namespace onnxlens::on_demand

const onnxlens::OnDemand* onnxlensOnDemand()
{
    static const onnxlens::on_demand::Module module;
    return &module;
}
