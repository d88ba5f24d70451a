#include "io/structure.h"

#include "io/tags.h"

#include <algorithm>

namespace onnxlens::structure {
namespace {

struct Nesting {
    Content parent;
    wire::Tag tag;
    Content content;
};

using enum Content;

constexpr std::initializer_list<Nesting> nestings = {
    {Model, tags::model::graph, Graph},
    {Model, tags::model::opset, Plain},
    {Model, tags::model::metadata, Plain},
    {Model, tags::model::training, Training},
    {Model, tags::model::function, Function},
    {Model, tags::model::configuration, Plain},
    {Graph, tags::graph::node, Node},
    {Graph, tags::graph::initializer, Tensor},
    {Graph, tags::graph::input, ValueInfo},
    {Graph, tags::graph::output, ValueInfo},
    {Graph, tags::graph::valueInfo, ValueInfo},
    {Graph, tags::graph::annotation, Annotation},
    {Graph, tags::graph::sparseInitializer, Sparse},
    {Graph, tags::graph::metadata, Plain},
    {Annotation, tags::annotation::parameter, Plain},
    {Node, tags::node::attribute, Attribute},
    {Node, tags::node::metadata, Plain},
    {Node, tags::node::devices, Devices},
    {Attribute, tags::attribute::t, Tensor},
    {Attribute, tags::attribute::g, Graph},
    {Attribute, wire::packed(tags::attribute::floats), Floats},
    {Attribute, wire::packed(tags::attribute::ints), Varints},
    {Attribute, tags::attribute::tensors, Tensor},
    {Attribute, tags::attribute::graphs, Graph},
    {Attribute, tags::attribute::tp, Type},
    {Attribute, tags::attribute::typeProtos, Type},
    {Attribute, tags::attribute::sparseTensor, Sparse},
    {Attribute, tags::attribute::sparseTensors, Sparse},
    {Function, tags::function::node, Node},
    {Function, tags::function::opset, Plain},
    {Function, tags::function::attributeDefault, Attribute},
    {Function, tags::function::valueInfo, ValueInfo},
    {Function, tags::function::metadata, Plain},
    {Training, tags::training::initialization, Graph},
    {Training, tags::training::algorithm, Graph},
    {Training, tags::training::initializationBinding, Plain},
    {Training, tags::training::updateBinding, Plain},
    {Tensor, wire::packed(tags::tensor::dims), Varints},
    {Tensor, tags::tensor::segment, Plain},
    {Tensor, tags::tensor::externalData, Plain},
    {Tensor, tags::tensor::metadata, Plain},
    {Sparse, tags::sparse::values, Tensor},
    {Sparse, tags::sparse::indices, Tensor},
    {Sparse, wire::packed(tags::sparse::dims), Varints},
    {ValueInfo, tags::valueInfo::type, Type},
    {ValueInfo, tags::valueInfo::metadata, Plain},
    {Type, tags::type::tensor, TensorType},
    {Type, tags::type::sequence, ContainerType},
    {Type, tags::type::map, MapType},
    {Type, tags::type::opaque, Plain},
    {Type, tags::type::sparseTensor, TensorType},
    {Type, tags::type::optional, ContainerType},
    {TensorType, tags::type::shape, Shape},
    {ContainerType, tags::type::content, Type},
    {MapType, tags::type::mapValue, Type},
    {Shape, tags::shape::dim, Plain},
    // How a node is spread over devices, which is only ever passed on.
    {Devices, tags::delimited(2), Sharding},
    {Sharding, tags::delimited(2), Varints},
    {Sharding, tags::delimited(3), DeviceGroup},
    {Sharding, tags::delimited(4), ShardedDim},
    {DeviceGroup, tags::delimited(2), Varints},
    {ShardedDim, tags::delimited(2), Plain},
};

constexpr auto contents = [] {
    constexpr std::size_t tagCount = std::ranges::max(nestings, {}, &Nesting::tag).tag + 1;
    std::array<std::array<Content, tagCount>, std::to_underlying(Bytes) + 1> table{};
    for (auto& row : table)
        row.fill(Bytes);
    for (const auto& [parent, tag, content] : nestings)
        table[std::to_underlying(parent)][tag] = content;
    return table;
}();

class CensusTaker {
public:
    explicit CensusTaker(const Task& task) : m_task(task) {}

    Result<Census> run(std::string_view model)
    {
        visit(Model, model, 0, 0);
        TRY(m_status);
        return m_census;
    }

private:
    /// A nested graph costs three messages; the rest is for types.
    static constexpr int maxMessageNesting = 3 * maxGraphNesting + 32;

    bool damagedAt(std::string_view bytes)
    {
        m_census.damage = bytes;
        return false;
    }

    bool stop(Result<> cause)
    {
        m_status = std::move(cause);
        return false;
    }

    bool count(Content content, int graphDepth)
    {
        m_census.graphs += content == Graph || content == Function ? 1 : 0;
        m_census.tensors += content == Tensor ? 1 : 0;
        if (graphDepth > maxGraphNesting)
            return stop(nestedTooDeeply());
        if (content == Node && ++m_census.nodes > maxNodeCount)
            return stop(failure(Message::tr("it has more than %1 nodes").arg(maxNodeCount)));
        return !m_task.stop.stop_requested() || stop(m_task.proceed());
    }

    bool visit(Content content, std::string_view bytes, int depth, int graphDepth)
    {
        if (content == Floats)
            return bytes.size() % sizeof(float) == 0 || damagedAt(bytes);
        if (std::uint64_t number = 0; content == Varints) {
            while (wire::takeVarint(bytes, number)) {}
            return bytes.empty() || damagedAt(bytes);
        }
        if (depth > maxMessageNesting)
            return damagedAt(bytes);
        if (leadsToTensors(content) && !count(content, graphDepth))
            return false;
        for (wire::Field field; !bytes.empty();) {
            if (!wire::takeField(bytes, field))
                return damagedAt(bytes);
            const Content inner = contentOf(content, field.tag);
            if (inner != Bytes && !visit(inner, field.content, depth + 1, graphDepth + (inner == Graph ? 1 : 0)))
                return false;
        }
        return true;
    }

    const Task& m_task;
    Census m_census;
    Result<> m_status;
};

} // namespace

Content contentOf(Content parent, wire::Tag tag)
{
    const auto& row = contents[std::to_underlying(parent)];
    return tag < row.size() ? row[tag] : Bytes;
}

Result<Census> takeCensus(std::string_view model, const Task& task)
{
    return CensusTaker(task).run(model);
}

std::unexpected<Error> nestedTooDeeply()
{
    return failure(Message::tr("its graphs are nested more than %1 deep").arg(maxGraphNesting));
}

} // namespace onnxlens::structure
