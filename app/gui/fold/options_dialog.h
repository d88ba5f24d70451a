#pragma once

#include "fold/fold.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QLineEdit;

namespace onnxlens::gui {

class Banner;

/// What the dialog was last accepted with, less all that is about one model's nodes.
FoldOptions rememberedFoldOptions();

/// Deletes itself when closed.
class FoldOptionsDialog : public QDialog {
    Q_OBJECT

public:
    FoldOptionsDialog(FoldOptions options, QWidget* parent);

    void accept() override;

signals:
    void chosen(const onnxlens::FoldOptions& options);

private:
    void present(const FoldOptions& options);

    FoldOptions m_options;
    std::map<Pass, QCheckBox*> m_passes;
    QLineEdit* m_growth;
    QCheckBox* m_quantized;
    QCheckBox* m_freeze;
    QCheckBox* m_nodeChoices;
    Banner* m_error;
};

} // namespace onnxlens::gui
