#include "layout/layered/skeleton.h"

namespace onnxlens::layered {

namespace {

Adjacency adjacencyOf(const Network& network)
{
    std::vector<Edge> edges;
    Buckets::Pairs outgoing;
    Buckets::Pairs incoming;
    for (std::uint32_t net = 0; net < network.nets.size(); ++net) {
        const std::uint32_t source = network.nets[net].source.vertex;
        for (const Terminal& sink : network.nets[net].sinks) {
            outgoing.emplace_back(source, edges.size());
            incoming.emplace_back(sink.vertex, edges.size());
            edges.push_back({source, sink.vertex, net});
        }
    }
    return {std::move(edges), {network.vertices.size(), outgoing}, {network.vertices.size(), incoming}};
}

} // namespace

Buckets Skeleton::linksByColumn() const
{
    Buckets::Pairs pairs;
    for (std::uint32_t link = 0; link < links.size(); ++link) {
        if (links[link].isStraight)
            continue;
        pairs.emplace_back(cells[links[link].from].column, link);
        pairs.emplace_back(cells[links[link].to].column, link);
    }
    return {columns.size(), pairs};
}

Result<Drawing> layOut(const Network& network, const Task& task)
{
    if (network.vertices.empty())
        return Drawing();
    const Adjacency adjacency = adjacencyOf(network);
    const Ranking ranking = rankVertices(network, adjacency);
    TRY(task.proceed());
    Skeleton skeleton = formColumns(network, adjacency, ranking);
    TRY(orderColumns(network, skeleton, task));
    assignPorts(network, skeleton);
    TRY(task.proceed());
    placeColumns(skeleton);
    TRY(task.proceed());
    return route(network, skeleton);
}

} // namespace onnxlens::layered
