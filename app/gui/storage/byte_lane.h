#pragma once

#include "audit/byte_map.h"

#include <QBrush>
#include <QCoreApplication>
#include <QRectF>

#include <functional>
#include <span>
#include <string>
#include <vector>

class QPainter;

namespace onnxlens::gui {

/// "0x5A3000" or "5,910,528".
QString offsetText(std::uint64_t offset, bool isHex);
/// Fills `rect` as the map does a range of that kind.
void fillRange(QPainter& painter, const QRectF& rect, RangeKind kind);

/// Files laid end to end on one zoomable strip. A position is a count of bytes from the strip's start.
class ByteLane {
    Q_DECLARE_TR_FUNCTIONS(ByteLane)

public:
    struct Spot {
        /// An index into the ByteMap's files.
        std::size_t file = 0;
        const ByteRange* range = nullptr;
        std::uint64_t offset = 0;

        explicit operator bool() const { return range != nullptr; }
    };

    struct Look {
        const Snapshot* model = nullptr;
        bool isHex = true;
        const ByteRange* hovered = nullptr;
        std::optional<MappedTensor> marked;
        /// Tensors for which this is false are faded.
        std::function<bool(TensorId)> isHighlighted;
    };

    /// The content of one visible part of a file, for when single bytes show.
    struct Excerpt {
        std::size_t file = 0;
        std::uint64_t offset = 0;
        std::string bytes;
    };

    /// `map` must outlive the lane.
    ByteLane(const ByteMap& map, std::size_t firstFile, std::size_t fileCount);

    static int heightFor(int lineHeight, int stripHeight);
    void setGeometry(const QRectF& bounds, int lineHeight);
    const QRectF& bounds() const { return m_bounds; }
    const QRectF& strip() const { return m_strip; }

    bool holds(std::size_t file) const { return file >= m_firstFile && file - m_firstFile < m_files.size(); }
    Spot spotAt(double x) const;
    /// The first range when `from` is none; `from` itself at either end.
    Spot neighbour(const Spot& from, int direction) const;
    QRectF rectOf(const MappedTensor& bytes) const;

    void zoom(double factor, double x);
    void pan(double pixels);
    void fit() { setWindow(0, length()); }
    void zoomTo(const MappedTensor& bytes);
    /// Pans only as far as needed.
    void reveal(const MappedTensor& bytes);
    bool isZoomed() const { return m_span < length(); }

    /// Empty unless bytes are wide enough for their values.
    std::vector<MappedTensor> legibleParts() const;
    void setExcerpts(std::vector<Excerpt> excerpts) { m_excerpts = std::move(excerpts); }

    void paint(QPainter& painter, const Look& look) const;

private:
    struct Alert {
        double start = 0;
        double end = 0;
        RangeKind kind = RangeKind::Overlap;
    };

    double length() const { return std::max(1.0, m_starts.back()); }
    double scale() const { return m_strip.width() / m_span; }
    double xOf(double position) const { return m_strip.left() + (position - m_start) * scale(); }
    double positionOf(double x) const { return m_start + (x - m_strip.left()) / scale(); }
    double startOf(std::size_t file) const { return m_starts[file - m_firstFile]; }
    /// Whole pixels, at least `least` wide, and not far outside the strip.
    QRectF rectBetween(double start, double end, double least) const;
    void setWindow(double start, double span);
    /// Calls `visit` for each file that has a pixel, with its index in the lane and its part of the strip.
    void forVisibleFiles(const std::function<void(std::size_t, const QRectF&)>& visit) const;

    void paintTitle(QPainter& painter) const;
    void paintRanges(QPainter& painter, const Look& look) const;
    void paintLabel(QPainter& painter, const QRectF& rect, const ByteRange& range, const Look& look) const;
    void paintAlerts(QPainter& painter) const;
    void paintBytes(QPainter& painter) const;
    void paintRuler(QPainter& painter, const Look& look) const;
    void paintOffsets(QPainter& painter, std::size_t index, const QRectF& band, bool isHex) const;

    std::span<const FileMap> m_files;
    std::size_t m_firstFile;
    /// Of each file, and then the end.
    std::vector<double> m_starts;
    /// Ranges that stay visible however small they are.
    std::vector<Alert> m_alerts;
    std::vector<Excerpt> m_excerpts;
    QRectF m_bounds;
    QRectF m_strip;
    double m_start = 0;
    double m_span = 1;
};

} // namespace onnxlens::gui
