#include "layout/layered/skeleton.h"

namespace onnxlens::layered {

namespace {

constexpr double portSpacing = 18;
constexpr double portInset = 6;
constexpr double labelIndent = 5;
constexpr double boxClearance = 9;
constexpr double laneClearance = 7;
constexpr std::size_t mostLabelledPorts = 4;

/// The links of one net at one side of a vertex.
struct Port {
    std::span<const std::uint32_t> links;
    /// The column that it leads to; its own if any link is straight.
    std::uint32_t column = 0;
    /// Of its other end, if that is a fixed port.
    double farOffset = 0;
    bool isStraight = false;
};

class PortAssigner {
public:
    PortAssigner(const Network& network, Skeleton& skeleton) : m_network(network), m_skeleton(skeleton) {}

    void assignInputs(std::uint32_t vertex, std::span<const std::uint32_t> links)
    {
        const double middle = sortPorts(links, &Link::from);
        const double reach = std::max(middle, static_cast<double>(m_ports.size()) - 1 - middle);
        const double room = std::max(0.0, m_skeleton.cells[vertex].width / 2 - portInset);
        const double spacing = std::min(portSpacing, room / std::max(reach, 0.5));
        for (std::size_t place = 0; place < m_ports.size(); ++place)
            m_skeleton.links[m_ports[place].links.front()].toOffset = (static_cast<double>(place) - middle) * spacing;
    }

    /// Goes outwards from the middle port, leaving room for each label on the outer side of its wire.
    void assignOutputs(std::uint32_t vertex, std::span<const std::uint32_t> links)
    {
        const auto middle = static_cast<std::ptrdiff_t>(sortPorts(links, &Link::to));
        const std::ptrdiff_t count = std::ssize(m_ports);
        const int middleLabelSide = middle == 0 && count > 1 ? -1 : 1;
        Cell& cell = m_skeleton.cells[vertex];
        for (const int side : {-1, 1}) {
            double distance = 0;
            for (std::ptrdiff_t place = middle; place >= 0 && place < count; place += side) {
                for (const std::uint32_t link : m_ports[place].links)
                    m_skeleton.links[link].fromOffset = side * distance;
                cell.width = std::max(cell.width, distance > 0 ? 2 * (distance + portInset) : 0);

                const std::uint32_t net = m_skeleton.links[m_ports[place].links.front()].net;
                const double label = m_network.nets[net].label.width;
                if (label > 0 && (place == middle ? side == middleLabelSide : m_ports.size() <= mostLabelledPorts)) {
                    const double outer = distance + labelIndent + label;
                    m_skeleton.labelOffsets[net] = side > 0 ? outer - label : -outer;
                    cell.left = std::min(cell.left, side * outer);
                    cell.right = std::max(cell.right, side * outer);
                    distance = outer + labelIndent;
                } else {
                    distance += portSpacing * 2 / 3;
                }
            }
        }
    }

private:
    void aim(Port& port, const Link& link, std::uint32_t Link::* otherEnd) const
    {
        const std::uint32_t cell = link.*otherEnd;
        const bool isFixed = cell < m_network.vertices.size() && m_network.vertices[cell].hasFixedPorts;
        port.column = m_skeleton.cells[cell].column;
        port.farOffset = !isFixed ? 0 : otherEnd == &Link::from ? link.fromOffset : link.toOffset;
        port.isStraight = link.isStraight;
    }

    /// Fills m_ports from left to right, and returns the place that belongs in the middle of the vertex.
    double sortPorts(std::span<const std::uint32_t> links, std::uint32_t Link::* otherEnd)
    {
        m_ports.clear();
        m_sorted.assign(links.begin(), links.end());
        const auto netOf = [&](std::uint32_t link) { return m_skeleton.links[link].net; };
        std::ranges::sort(m_sorted, {}, [&](std::uint32_t link) { return std::pair(netOf(link), link); });
        for (const auto ofNet : m_sorted | std::views::chunk_by([&](auto a, auto b) { return netOf(a) == netOf(b); })) {
            Port port{ofNet};
            for (const std::uint32_t link : ofNet) {
                if (!port.isStraight)
                    aim(port, m_skeleton.links[link], otherEnd);
            }
            m_ports.push_back(port);
        }
        if (m_ports.size() > 1) {
            std::ranges::stable_sort(m_ports, [&](const Port& a, const Port& b) {
                return a.column == b.column ? a.farOffset < b.farOffset : m_skeleton.isLeftOf(a.column, b.column);
            });
        }
        const auto straight = std::ranges::find_if(m_ports, &Port::isStraight);
        return straight != m_ports.end() ? static_cast<double>(straight - m_ports.begin())
                                         : std::max(0.0, static_cast<double>(m_ports.size()) - 1) / 2;
    }

    const Network& m_network;
    Skeleton& m_skeleton;
    std::vector<std::uint32_t> m_sorted;
    std::vector<Port> m_ports;
};

} // namespace

void assignPorts(const Network& network, Skeleton& skeleton)
{
    Buckets::Pairs starts;
    Buckets::Pairs ends;
    for (std::uint32_t link = 0; link < skeleton.links.size(); ++link) {
        starts.emplace_back(skeleton.links[link].from, link);
        ends.emplace_back(skeleton.links[link].to, link);
    }
    const Buckets outgoing(skeleton.cells.size(), starts);
    const Buckets incoming(skeleton.cells.size(), ends);

    skeleton.labelOffsets.resize(network.nets.size());
    PortAssigner assigner(network, skeleton);
    for (std::uint32_t index = 0; index < skeleton.cells.size(); ++index) {
        const bool isVertex = index < network.vertices.size();
        if (isVertex && !network.vertices[index].hasFixedPorts) {
            assigner.assignOutputs(index, outgoing[index]);
            assigner.assignInputs(index, incoming[index]);
        }
        Cell& cell = skeleton.cells[index];
        const double clearance = isVertex ? boxClearance : laneClearance;
        cell.left = std::min(cell.left, -cell.width / 2) - clearance;
        cell.right = std::max(cell.right, cell.width / 2) + clearance;
    }

    // Fixed ports need not be in the middle, so their vertices move sideways to keep the column straight.
    for (const Column& column : skeleton.columns) {
        for (const std::uint32_t cell : column.cells) {
            for (const std::uint32_t index : outgoing[cell]) {
                if (const Link& link = skeleton.links[index]; link.isStraight)
                    skeleton.cells[link.to].shift = skeleton.cells[cell].shift + link.fromOffset - link.toOffset;
            }
        }
    }
}

} // namespace onnxlens::layered
