#include "gui/shell/help.h"

#include "base/log.h"
#include "gui/common/controls.h"
#include "gui/common/tables.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/compare/compare_window.h"
#include "gui/shell/main_window.h"

#include <QLineEdit>
#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

void showDialog(QWidget* parent, const QString& title, QSize size, const QList<QWidget*>& contents)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* widget : contents)
        layout->addWidget(widget);
    layout->addWidget(buttons);
    dialog->resize(size);
    dialog->show();
}

using Rows = QList<QStringList>;

QString withoutAccessKey(const QString& text)
{
    return std::unique_ptr<QAction>(makeAction(nullptr, nullptr, text))->iconText();
}

Rows rowsOf(const QList<QAction*>& actions)
{
    Rows rows;
    for (const QAction* action : actions) {
        rows.append({withoutAccessKey(action->text()),
            QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
    }
    return rows;
}

/// The keys that a view handles itself, and that therefore belong to no action.
Rows ownKeysOf(View view)
{
    const auto keys
        = [](const QList<QKeySequence>& list) { return QKeySequence::listToString(list, QKeySequence::NativeText); };
    const QString arrows = Help::tr("Arrow keys");
    switch (view) {
    case View::Graph:
        return {{Help::tr("Walk along the edges"), arrows}, {Help::tr("Pan"), Help::tr("Ctrl+arrow keys")},
            {Help::tr("Go to the start or the end"), keys({Qt::Key_Home, Qt::Key_End})},
            {Help::tr("Open a group, a subgraph or a weight"), keys({Qt::Key_Return})},
            {Help::tr("Select nothing"), keys({Qt::Key_Escape})}};
    case View::Storage:
        return {{Help::tr("Step through the byte map"), arrows}};
    case View::Tensor:
        return {{Help::tr("Move the cursor; with Shift, select"), arrows},
            {Help::tr("Zoom in, zoom out, show all"), keys({Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Space})}};
    default:
        return {};
    }
}

/// Leaves out what `listed` already has.
void addShortcuts(QTreeWidget* tree, const QString& title, const Rows& rows, QSet<QStringList>& listed)
{
    QTreeWidgetItem* group = nullptr;
    for (const QStringList& row : rows) {
        if (row.contains(QString()) || listed.contains(row))
            continue;
        listed.insert(row);
        if (group == nullptr) {
            group = new QTreeWidgetItem(tree, {withoutAccessKey(title)});
            group->setFont(0, headingFont());
            group->setExpanded(true);
        }
        (new QTreeWidgetItem(group, row))->setForeground(1, theme().mutedText);
    }
}

void filterShortcuts(const QTreeWidget* tree, const QString& text)
{
    for (int index = 0; index < tree->topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = tree->topLevelItem(index);
        bool isAnyShown = false;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* item = group->child(row);
            item->setHidden(!QStringList{group->text(0), item->text(0), item->text(1)}.join(u'\n').contains(
                text, Qt::CaseInsensitive));
            isAnyShown |= !item->isHidden();
        }
        group->setHidden(!isAnyShown);
    }
}

} // namespace

void showShortcuts(MainWindow& window)
{
    auto* tree = new QTreeWidget;
    setUpTable(tree, Help::tr("Keyboard Shortcuts"));
    tree->setFrameShape(QFrame::StyledPanel);
    tree->setHeaderLabels({Help::tr("Command"), Help::tr("Keys")});
    tree->setColumnWidth(0, 340);
    QSet<QStringList> listed;
    for (const QAction* menu : window.menuBar()->actions())
        addShortcuts(tree, menu->text(), rowsOf(menu->menu()->actions()), listed);
    for (const auto& [view, title] :
        {std::pair{View::Graph, Help::tr("In the graph")}, {View::Storage, Help::tr("In the storage view")},
            {View::Fold, Help::tr("In the fold review")}, {View::Tensor, Help::tr("In a tensor")}})
        addShortcuts(
            tree, title, ownKeysOf(view) + rowsOf(window.workspace().view(view)->findChildren<QAction*>()), listed);
    addShortcuts(tree, Help::tr("In a comparison"), rowsOf(CompareWindow().findChildren<QAction*>()), listed);

    QLineEdit* filter = filterField(Help::tr("Find a command or a key"));
    QObject::connect(filter, &QLineEdit::textChanged, tree, std::bind_front(filterShortcuts, tree));
    showDialog(&window, tree->accessibleName(), {600, 600}, {filter, tree});
}

void showLog(QWidget* parent)
{
    constexpr qint64 shownBytes = 64 << 10;
    auto* text = new QPlainTextEdit;
    text->setAccessibleName(Help::tr("Log"));
    text->setReadOnly(true);
    text->setFont(monospaceFont());
    QFile file(fromPath(logFilePath()));
    if (file.open(QIODevice::ReadOnly) && file.seek(std::max<qint64>(0, file.size() - shownBytes)))
        text->setPlainText(displayLines(file.read(shownBytes).toStdString()));
    else
        text->setPlaceholderText(file.errorString());
    text->moveCursor(QTextCursor::End);
    showDialog(parent, text->accessibleName(), {900, 520}, {mutedLabel(file.fileName()), text});
}

void showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, Help::tr("About OnnxLens"), u"OnnxLens " ONNXLENS_VERSION ""_s,
        QMessageBox::Close, parent);
    box->setIconPixmap(QIcon(u":/onnxlens.svg"_s).pixmap(QSize(64, 64), parent->devicePixelRatio()));
    box->setInformativeText(
        Help::tr("Inspects, folds, checks and exports ONNX models. It makes no network connection.\n\n"
                 "Under the MIT licence. Built on ONNX, ONNX Runtime and Qt %1.")
            .arg(QLatin1StringView(qVersion())));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace onnxlens::gui
