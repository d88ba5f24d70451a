#pragma once

#include "model/snapshot.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace onnxlens::test {

using NamedTensors = std::map<std::string, Tensor>;

/// The value of a result that the test needs. Throws the error's text, which fails the test.
template <class T> T must(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.text());
    return *std::move(result);
}

/// The text of the error, or "no error".
template <class T> QString errorOf(const Result<T>& result)
{
    return result ? QStringLiteral("no error") : QString::fromStdString(result.error().message.text());
}

/// Seeded normal values.
Tensor randomFloats(Shape shape, unsigned seed = 0);
Tensor floats(Shape shape, const std::vector<float>& values);
Tensor int64s(Shape shape, const std::vector<std::int64_t>& values);

/// A model from a graph in ONNX's text syntax, such as "(float[2] x) => (float[2] y) { y = Add(x, w) }", which
/// functions may follow. It imports the domains "local", "com.microsoft" and "ai.onnx.ml" where `text` names them.
Model parseModel(const std::string& text, const NamedTensors& initializers = {}, int opset = 21, int irVersion = 10);

/// A file of one TensorProto.
Tensor readTensorFile(const std::filesystem::path& path);

enum class Stored : std::uint8_t { Inline, External };

/// Writes `folder`/model.onnx. External puts every tensor, however small, unpadded into weights.bin.
std::filesystem::path saveModel(const Model& model, const std::filesystem::path& folder, Stored how = Stored::Inline);

/// The sorted operator types in all graphs, without Constant and Identity, joined by spaces.
QString operatorsOf(const Model& model);

void writeFile(const std::filesystem::path& path, std::string_view content);
std::string readFile(const std::filesystem::path& path);

/// A temporary folder that goes with its object.
class Folder {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }

private:
    QTemporaryDir m_folder;
};

} // namespace onnxlens::test
