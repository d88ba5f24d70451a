#include "gui/fold/options_dialog.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/exact_size.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/fold/marks.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

constexpr auto skippedKey = "fold/skippedPasses";
constexpr auto growthKey = "fold/maxGrowth";
constexpr auto quantizedKey = "fold/quantized";
constexpr auto freezeKey = "fold/freezeInitializers";

void remember(const FoldOptions& options)
{
    QStringList skipped;
    for (const Pass pass : options.skippedPasses)
        skipped.append(displayText(nameOf(pass)));
    setSetting(skippedKey, skipped);
    setSetting(growthKey, options.maxGrowth ? QString::number(*options.maxGrowth) : QString());
    setSetting(quantizedKey, options.foldQuantized);
    setSetting(freezeKey, options.freezeInitializers);
}

} // namespace

FoldOptions rememberedFoldOptions()
{
    FoldOptions options;
    const QStringList skipped = setting(skippedKey).toStringList();
    for (const Pass pass : allPasses) {
        if (skipped.contains(displayText(nameOf(pass))))
            options.skippedPasses.insert(pass);
    }
    if (const auto growth = parseBytes(setting(growthKey).toString().toStdString()))
        options.maxGrowth = *growth;
    options.foldQuantized = setting(quantizedKey).toBool();
    options.freezeInitializers = setting(freezeKey).toBool();
    return options;
}

FoldOptionsDialog::FoldOptionsDialog(FoldOptions options, QWidget* parent)
    : QDialog(parent),
      m_options(std::move(options)),
      m_growth(new QLineEdit),
      m_quantized(new QCheckBox(tr("Fold &quantized weights"))),
      m_freeze(new QCheckBox(tr("Freeze &initializers"))),
      m_nodeChoices(new QCheckBox(tr("Keep my &choices"))),
      m_error(new Banner)
{
    setWindowTitle(tr("Fold Options"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(9);
    grid->setColumnStretch(1, 1);
    const auto addHeading = [grid](const QString& text) {
        QLabel* heading = plainLabel(text);
        heading->setFont(headingFont());
        heading->setContentsMargins(0, grid->count() == 0 ? 0 : 10, 0, 0);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
    };
    const auto addRow = [grid](QWidget* control, const QString& explanation) {
        QLabel* label = mutedLabel(explanation);
        label->setWordWrap(true);
        control->setAccessibleDescription(explanation);
        const int row = grid->rowCount();
        grid->addWidget(control, row, 0);
        grid->addWidget(label, row, 1);
    };
    addHeading(tr("Passes"));
    for (const Pass pass : allPasses)
        addRow(m_passes[pass] = new QCheckBox(passTitle(pass)), toQString(describe(pass)));
    addHeading(tr("Growth limit"));
    m_growth->setAccessibleName(tr("Growth limit"));
    m_growth->setPlaceholderText(tr("automatic"));
    addRow(m_growth, tr("The most that all folds together may add, such as 0, 64 MiB or 2 GB."));
    addHeading(tr("Left alone unless you ask"));
    addRow(
        m_quantized, tr("Makes them floats again. Runtimes such as TensorRT then no longer run the model quantized."));
    addRow(m_freeze, tr("Treats weights that a caller could override as constants, and drops them from the inputs."));
    if (!m_options.keptNodes.empty() || !m_options.forcedNodes.empty()) {
        addHeading(tr("Single nodes"));
        addRow(m_nodeChoices,
            tr("%1 vetoed, %2 forced.")
                .arg(countText(m_options.keptNodes.size()), countText(m_options.forcedNodes.size())));
    } else {
        m_nodeChoices->setParent(this);
        m_nodeChoices->hide();
    }

    auto* buttons
        = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Fold"));
    connect(buttons, &QDialogButtonBox::accepted, this, &FoldOptionsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] { present({}); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->setSpacing(14);
    layout->addLayout(grid);
    layout->addStretch();
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    present(m_options);
    resize(780, layout->heightForWidth(780));
}

void FoldOptionsDialog::accept()
{
    m_options.maxGrowth.reset();
    if (const QString text = m_growth->text().trimmed(); !text.isEmpty()) {
        const Result<std::uint64_t> growth = parseBytes(text.toStdString());
        if (!growth)
            return m_error->showMessage(Tone::Error, toQString(growth.error().message));
        m_options.maxGrowth = *growth;
    }
    m_options.skippedPasses.clear();
    for (const auto& [pass, box] : m_passes) {
        if (!box->isChecked())
            m_options.skippedPasses.insert(pass);
    }
    m_options.foldQuantized = m_quantized->isChecked();
    m_options.freezeInitializers = m_freeze->isChecked();
    if (!m_nodeChoices->isChecked())
        m_options.keptNodes = m_options.forcedNodes = {};
    remember(m_options);
    QDialog::accept();
    emit chosen(m_options);
}

void FoldOptionsDialog::present(const FoldOptions& options)
{
    for (const auto& [pass, box] : m_passes)
        box->setChecked(!options.skippedPasses.contains(pass));
    m_growth->setText(options.maxGrowth ? displayText(exactSize(*options.maxGrowth, " ")) : QString());
    m_quantized->setChecked(options.foldQuantized);
    m_freeze->setChecked(options.freezeInitializers);
    m_nodeChoices->setChecked(!options.keptNodes.empty() || !options.forcedNodes.empty());
}

} // namespace onnxlens::gui
