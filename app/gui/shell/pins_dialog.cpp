#include "gui/shell/pins_dialog.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/common/text.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

bool isOpen(const DeclaredDim& dim)
{
    return !dim.size || *dim.size < 0;
}

bool hasOpenSize(const DeclaredType& type)
{
    return type.kind == TypeKind::Tensor && (!type.shape || std::ranges::any_of(*type.shape, isOpen));
}

void addHeading(QFormLayout* form, const QString& text)
{
    QLabel* heading = plainLabel(text);
    heading->setFont(headingFont());
    heading->setContentsMargins(0, form->rowCount() == 0 ? 0 : 12, 0, 0);
    form->addRow(heading);
}

QLineEdit* addField(QFormLayout* form, const std::string& name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(displayText(name));
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    QLabel* label = plainLabel(field->fontMetrics().elidedText(displayText(name), Qt::ElideMiddle, 230));
    label->setToolTip(plainToolTip(displayText(name)));
    form->addRow(label, field);
    return field;
}

} // namespace

PinsDialog::PinsDialog(Document& document, QWidget* parent) : QDialog(parent), m_document(document), m_error(new Banner)
{
    setWindowTitle(tr("Pin Sizes"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* fields = new QScrollArea;
    fields->setFrameShape(QFrame::NoFrame);
    fields->setWidgetResizable(true);
    fields->setFocusPolicy(Qt::NoFocus);
    fields->setWidget(createFields());
    QLabel* explanation = mutedLabel(m_shapes.empty()
            ? tr("Every input of this model already has a fixed shape, so there is nothing to pin.")
            : tr("A pinned size shows in the inferred shapes and lets more of the model fold. The folded model then "
                 "accepts only that size."));
    explanation->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Reset)->setText(tr("&Unpin All"));
    connect(buttons, &QDialogButtonBox::accepted, this, &PinsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &PinsDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        for (QLineEdit* field : findChildren<QLineEdit*>())
            field->clear();
    });
    connect(&document, &Document::modelChanged, this, [this](ModelChange change) {
        if (change != ModelChange::Switched)
            reject();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addWidget(explanation);
    layout->addWidget(fields, 1);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    resize(560, std::min(600, fields->widget()->sizeHint().height() + 130));
}

void PinsDialog::accept()
{
    m_checkJob.start(
        [model = m_document.original(), entered = enteredPins()](const Task&) -> Result<Pins> {
            Pins pins = TRY(entered);
            TRY(applyPins(*model, pins));
            return pins;
        },
        [this](const Result<Pins>& pins) {
            if (!pins)
                return m_error->showMessage(Tone::Error, toQString(pins.error().message));
            m_document.setPins(*pins);
            QDialog::accept();
        });
}

void PinsDialog::reject()
{
    m_checkJob.cancel();
    QDialog::reject();
}

QWidget* PinsDialog::createFields()
{
    const Snapshot& model = *m_document.original();
    const Pins& pins = m_document.pins();
    auto inputs
        = model.main().inputs | std::views::filter([](const Declaration& input) { return hasOpenSize(input.type); });
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(0, 0, 4, 0);
    form->setHorizontalSpacing(16);
    for (const Declaration& input : inputs) {
        for (const DeclaredDim& dim : input.type.shape.value_or(std::vector<DeclaredDim>())) {
            if (!isOpen(dim) || dim.name.empty() || m_sizes.contains(dim.name))
                continue;
            if (m_sizes.empty())
                addHeading(form, tr("Named sizes"));
            QLineEdit* field = m_sizes[dim.name] = addField(form, dim.name, tr("any size"));
            if (pins.dims.contains(dim.name))
                field->setText(QString::number(pins.dims.at(dim.name)));
        }
    }
    for (const Declaration& input : inputs) {
        const std::string& name = model.values[input.value].name;
        if (m_shapes.empty())
            addHeading(form, tr("Whole inputs, written like 1x3x640x640"));
        QLineEdit* field = m_shapes[name] = addField(form, name, displayText(formatType(input.type)));
        if (pins.shapes.contains(name))
            field->setText(displayText(formatShape(pins.shapes.at(name))));
    }
    return fields;
}

Result<Pins> PinsDialog::enteredPins() const
{
    const auto entry = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    Pins pins;
    for (const auto& [name, field] : m_sizes) {
        if (const std::string size = entry(field); !size.empty())
            TRY(pins.addDim(name + '=' + size));
    }
    for (const auto& [name, field] : m_shapes) {
        if (const std::string shape = entry(field); !shape.empty())
            TRY(pins.addShape(name + '=' + shape));
    }
    return pins;
}

} // namespace onnxlens::gui
