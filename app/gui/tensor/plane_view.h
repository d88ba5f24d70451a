#pragma once

#include "gui/document/job.h"
#include "gui/tensor/viewpoint.h"

#include <QAbstractScrollArea>

#include <memory>

namespace onnxlens::gui {

/// What the heat map and the grid share: a tensor, a viewpoint, and the keys that move its cursor.
class PlaneView : public QAbstractScrollArea {
    Q_OBJECT

public:
    void setTensor(const Tensor& tensor, const std::shared_ptr<Viewpoint>& viewpoint);
    void setNotation(Notation notation);

    QSize minimumSizeHint() const override { return {80, 40}; }

signals:
    void failed(const onnxlens::Error& error);

protected:
    PlaneView();

    /// Drops what was read, since it is of another tensor, plane or notation.
    virtual void forget() = 0;
    /// Starts reading what is in view, unless it was read already. Called only for a visible view with elements.
    virtual void request() = 0;
    virtual void revealCursor() = 0;
    virtual std::int64_t rowsPerPage() const = 0;

    void refresh();
    bool hasElements() const { return m_viewpoint && m_viewpoint->plane().end > 0; }
    const Tensor& tensor() const { return m_tensor; }
    Viewpoint& viewpoint() const { return *m_viewpoint; }
    const Plane& plane() const { return m_viewpoint->plane(); }
    Notation notation() const { return m_notation; }
    Job& job() { return m_job; }

    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void restart();
    void followCursor();

    Tensor m_tensor;
    std::shared_ptr<Viewpoint> m_viewpoint;
    Notation m_notation = Notation::Decimal;
    Job m_job;
};

} // namespace onnxlens::gui
