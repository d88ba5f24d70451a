#pragma once

#include "gui/document/document.h"
#include "gui/tensor/shown_tensor.h"

#include <QWidget>

#include <optional>
#include <vector>

class QComboBox;
class QToolButton;

namespace onnxlens::gui {

class TensorViewer;

/// Shows the tensor that is selected, or the constants that the selected node reads.
class TensorPanel : public QWidget {
    Q_OBJECT

public:
    explicit TensorPanel(Document& document);

    TensorViewer* viewer() const { return m_viewer; }

    /// Whether selecting this should open the panel.
    static bool isWorthOpeningFor(const Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A value, or else a stored tensor that defines none.
    struct Choice {
        QString label;
        ValueId value;
        TensorId tensor;
    };

    struct Found {
        ShownTensor tensor;
        std::optional<Tensor> dequantized;
        /// What a fold made it from.
        std::optional<ShownTensor> source;
        bool isRearranged = false;
    };

    static Result<std::optional<Found>> find(
        const SnapshotPtr& model, const FoldPtr& fold, const Choice& choice, const Task& task);

    void followSelection();
    void addChoices(const Snapshot& model, const Node& node);
    void load();
    void present();

    Document& m_document;
    TensorViewer* m_viewer;
    QComboBox* m_picker;
    QToolButton* m_dequantize;
    QToolButton* m_withSource;
    std::vector<Choice> m_choices;
    std::optional<Found> m_found;
    bool m_isStale = true;
    Job m_job;
};

} // namespace onnxlens::gui
