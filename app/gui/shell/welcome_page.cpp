#include "gui/shell/welcome_page.h"

#include "gui/common/controls.h"
#include "gui/common/flat_style.h"
#include "gui/common/icons.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/shell/preferences.h"

#include <QtWidgets>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

WelcomePage::WelcomePage(QAction* open, QAction* openExample, QAction* compare)
    : m_recentTitle(mutedLabel(tr("Recent models"))), m_recent(new QTreeWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(u":/onnxlens.svg"_s).pixmap(QSize(72, 72), devicePixelRatio()));
    QLabel* title = plainLabel(u"OnnxLens"_s);
    title->setFont(headingFont(2.1));

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    QPushButton* openButton = pushButton(open);
    openButton->setProperty(FlatStyle::primaryProperty, true);
    openButton->setText(tr("Open a Model…"));
    openButton->setIcon(icon("open", &Theme::onAccent));
    setFocusProxy(openButton);
    for (QPushButton* button : {openButton, pushButton(openExample), pushButton(compare)}) {
        button->setMinimumSize(170, 38);
        buttons->addWidget(button);
    }

    setUpTable(m_recent, m_recentTitle->text());
    m_recent->setColumnCount(2);
    m_recent->setHeaderHidden(true);
    m_recent->setRootIsDecorated(false);
    m_recent->setSelectionMode(QAbstractItemView::SingleSelection);
    m_recent->setColumnWidth(0, 220);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QModelIndex& index) { emit modelChosen(m_paths.at(index.row())); };
    connect(m_recent, &QTreeView::clicked, this, choose);
    connect(m_recent, &QTreeView::activated, this, choose);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(title, 0, Qt::AlignHCenter);
    column->addWidget(mutedLabel(tr("See where every byte of a model lives, fold it, and check each folded value.")), 0,
        Qt::AlignHCenter);
    column->addSpacing(20);
    column->addLayout(buttons);
    column->addWidget(mutedLabel(tr("Or drop an .onnx file on this window.")), 0, Qt::AlignHCenter);
    column->addSpacing(20);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addLayout(column);
    layout->addStretch();
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    constexpr std::size_t shownAtMost = 6;
    m_paths = recentFiles();
    m_recent->clear();
    for (const std::filesystem::path& path : m_paths | std::views::take(shownAtMost)) {
        auto* item = new QTreeWidgetItem(
            m_recent, {displayText(path.filename().string()), displayText(path.parent_path().string())});
        item->setIcon(0, icon("file"));
        item->setForeground(1, theme().mutedText);
        item->setToolTip(1, plainToolTip(item->text(1)));
    }
    m_recent->setFixedHeight(m_recent->topLevelItemCount() * std::max(0, m_recent->sizeHintForRow(0)) + 2);
    m_recent->setHidden(m_paths.empty());
    m_recentTitle->setHidden(m_paths.empty());
    setFocus();
}

} // namespace onnxlens::gui
