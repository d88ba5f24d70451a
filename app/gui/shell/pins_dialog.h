#pragma once

#include "gui/document/document.h"

#include <QDialog>

#include <map>

class QLineEdit;

namespace onnxlens::gui {

class Banner;

/// Lets the user fix named sizes or whole input shapes. It deletes itself when closed.
class PinsDialog : public QDialog {
    Q_OBJECT

public:
    PinsDialog(Document& document, QWidget* parent);

    /// Closes only once the pins are known to suit the model.
    void accept() override;
    void reject() override;

private:
    QWidget* createFields();
    Result<Pins> enteredPins() const;

    Document& m_document;
    Banner* m_error;
    std::map<std::string, QLineEdit*> m_sizes;
    std::map<std::string, QLineEdit*> m_shapes;
    Job m_checkJob;
};

} // namespace onnxlens::gui
