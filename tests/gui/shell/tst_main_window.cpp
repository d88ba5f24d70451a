#include "base/log.h"
#include "gui/common/controls.h"
#include "gui/common/notices.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/shell/pins_dialog.h"
#include "gui/shell/welcome_page.h"
#include "tests/gui/support/widgets.h"
#include "tests/gui/support/windows.h"

#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

Model smallModel(unsigned seed = 0)
{
    return parseModel(
        "(float[batch, 32] x) => (float[batch, 16] y) { [flip] t = Transpose(w) [dense] y = MatMul(x, t) }",
        {{"w", randomFloats({16, 32}, seed)}});
}

/// Folding it goes on until the loop is given up.
Model slowModel()
{
    return parseModel("(float x) => (float y) <int64 turns = {9000000000000}, bool on = {1}, float one = {1}> {"
                      "  sum = Loop <body = turn (int64 i, bool c, float a) => (bool d, float b) { d = Identity(c) b = "
                      "Sin(a) }> (turns, on, one)"
                      "  y = Add(x, sum) }");
}

QString summaryOf(const QWidget& window)
{
    return shown<QLabel>(window, "summary").text();
}

void drop(QWidget& window, const QList<std::filesystem::path>& files)
{
    QList<QUrl> urls;
    for (const std::filesystem::path& file : files)
        urls.append(QUrl::fromLocalFile(fromPath(file)));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPointF(200, 200), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release({200, 200}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
    settle();
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", (m_home / "cache").c_str());
        qputenv("XDG_STATE_HOME", (m_home / "state").c_str());
        startLogging(false);
    }

    void theWelcomePageOffersAnExample()
    {
        Window window;
        clickButton(shown<WelcomePage>(window), "Open the Example");
        const SnapshotPtr example = window.document().model();
        QVERIFY(example && example->source.dataFiles.size() == 1);
        clickButton(window, "Fold");
        QVERIFY(window.document().model()->nodeCount() < example->nodeCount() * 2 / 3);
        QCOMPARE(window.document().fold()->result.journal.skipped.size(), 1U);
        QCOMPARE(shown<Banner>(window).tone(), Tone::Good);
    }

    void opensByDialogDropAndRecentFiles()
    {
        const Folder folder;
        const auto first = saveModel(smallModel(), folder / "a & b");
        const auto second = saveModel(smallModel(), folder / "second", Stored::External);
        Window window;
        pressKeys(window, Qt::CTRL | Qt::Key_O);
        chooseFile(window, first);
        QCOMPARE(window.document().path(), first);
        QCOMPARE(window.windowTitle(), "a & b/model.onnx – OnnxLens");
        QVERIFY(summaryOf(window).startsWith("2 nodes"));

        drop(window, {folder / "second/weights.bin", second});
        QCOMPARE(window.document().path(), second);

        pressKeys(window, Qt::CTRL | Qt::Key_W);
        auto& recent = shown<QTreeWidget>(shown<WelcomePage>(window));
        QCOMPARE(columnOf(recent, 1), QStringList({fromPath(folder / "second"), fromPath(folder / "a & b")}));
        pressKeys(window, Qt::Key_Tab);
        QTest::mouseClick(
            recent.viewport(), Qt::LeftButton, {}, recent.visualItemRect(recent.topLevelItem(1)).center());
        settle();
        QCOMPARE(window.document().path(), first);
    }

    void aFileThatCannotBeOpenedLeavesTheModelOpen()
    {
        const Folder folder;
        const auto good = saveModel(smallModel(), folder.path());
        writeFile(folder / "<b>page.onnx", "<!DOCTYPE html><html><body>Not found</body></html>");
        Window window;
        openIn(window.document(), good);
        drop(window, {folder / "<b>page.onnx"});
        QCOMPARE(window.document().path(), good);
        const auto& banner = shown<Banner>(window, "failure");
        QVERIFY2(
            banner.text().contains("<b>page.onnx") && banner.text().contains("web page"), qPrintable(banner.text()));
        QVERIFY(banner.text().startsWith("Cannot open"));
        QCOMPARE(shown<QLabel>(banner).textFormat(), Qt::PlainText);

        window.findChild<QAction*>("showLog")->trigger();
        QVERIFY(shown<QPlainTextEdit>(window).toPlainText().contains("web page"));
    }

    void aFoldShowsProgressAndCanBeCancelled()
    {
        Window window;
        openIn(window.document(), slowModel());
        QTest::keySequence(&window, Qt::CTRL | Qt::Key_R);
        QTRY_VERIFY(window.findChild<QToolButton*>("cancel")->isVisible());
        QTest::keySequence(&window, Qt::CTRL | Qt::Key_2);
        QCOMPARE(window.workspace().currentTab(), View::Storage);
        QVERIFY(window.document().isFolding());
        clickButton(*window.statusBar(), "Cancel");
        QVERIFY(!window.document().fold());
        QVERIFY(window.commands().fold->isEnabled());
        QVERIFY(!window.findChild<QToolButton*>("cancel")->isVisible());
    }

    void pinsSizes()
    {
        Window window;
        openIn(window.document(), smallModel());
        clickButton(window, "Pin Sizes");
        auto& dialog = shown<PinsDialog>(window);
        QTest::keyClicks(&shown<QLineEdit>(dialog, "x"), "4x31");
        clickButton(dialog, "OK");
        QVERIFY(shown<Banner>(dialog).text().contains("32"));
        clickButton(dialog, "Unpin All");
        QTest::keyClicks(&shown<QLineEdit>(dialog, "batch"), "4 32");
        clickButton(dialog, "OK");
        QVERIFY(dialog.isVisible() && window.document().pins().empty());
        clickButton(dialog, "Unpin All");
        QTest::keyClicks(&shown<QLineEdit>(dialog, "batch"), "4");
        clickButton(dialog, "OK");
        QVERIFY(summaryOf(window).endsWith("pinned: batch=4"));
        clickButton(window, "Fold");
        QCOMPARE(formatType(window.document().model()->main().inputs.front().type), "float32 4×32");
    }

    void asksBeforeLosingAFold()
    {
        const Folder folder;
        Window window;
        openIn(window.document(), smallModel());
        clickButton(window, "Fold");
        drop(window, {saveModel(smallModel(), folder.path())});
        clickButton(shown<QMessageBox>(window), "Cancel");
        QVERIFY(window.document().fold());
        QVERIFY(!window.close());
        clickButton(shown<QMessageBox>(window), "Discard");
        QVERIFY(!window.isVisible());
    }

    void noticesAChangedDataFileAndKeepsTheViewOnReload()
    {
        const Folder folder;
        Window window;
        Document& document = window.document();
        openIn(document, saveModel(smallModel(1), folder.path(), Stored::External));
        clickTab(window, View::Storage);
        document.select(Selection::named(*document.model(), "w"));
        const auto* banner = window.findChild<Banner*>("sourceChanged");

        std::filesystem::remove(folder / "weights.bin");
        QTRY_VERIFY(banner->isVisible() && banner->text().startsWith("weights.bin was moved or deleted"));
        writeFile(folder / "weights.bin", must(randomFloats({16, 32}, 2).bytes.readAll()));
        QTRY_VERIFY(banner->text().startsWith("weights.bin has changed"));
        clickButton(*banner, "Reload");
        QVERIFY(!banner->isVisible());
        QCOMPARE(window.workspace().currentTab(), View::Storage);
        QVERIFY(must(
            isIdentical(document.model()->tensors[document.selection().tensor].tensor, randomFloats({16, 32}, 2))));
    }

    void twoWindowsWorkOnOneModel()
    {
        const Folder folder;
        const auto path = saveModel(smallModel(), folder.path(), Stored::External);
        Window window;
        openIn(window.document(), path);
        const QPointer second = MainWindow::openWindow(path);
        settle();
        clickButton(window, "Fold");
        QCOMPARE(second->document().model()->nodeCount(), 2U);
        QVERIFY(second->close());
        QTRY_VERIFY(second.isNull());
        QVERIFY(must(window.document().model()->storedValue(window.document().model()->findValue("t"))->bytes.readAll())
                    .size()
            == 2048);
    }

    void remembersThePanelsAndTheme()
    {
        Window window;
        openIn(window.document(), smallModel());
        pressKeys(window, Qt::CTRL | Qt::Key_5);
        auto* themes = window.findChild<QMenu*>("theme");
        themes->popup({});
        QTest::mouseClick(themes, Qt::LeftButton, {}, themes->actionGeometry(themes->actions().last()).center());
        settle();
        QCOMPARE(window.palette().color(QPalette::Base), theme().surface);
        QVERIFY(theme().isDark && setting("window/theme") == "dark");
        QVERIFY(window.close());

        MainWindow next;
        QVERIFY(showForInput(next));
        openIn(next.document(), smallModel());
        QVERIFY(!next.workspace().view(View::Outline)->isVisible());
        QVERIFY(next.workspace().view(View::Details)->isVisible());
    }

    void followsAChangeOfTheSystemsTheme()
    {
        Window window;
        openIn(window.document(), smallModel());
        const auto turnDark = [&] {
            emit QGuiApplication::styleHints() -> colorSchemeChanged(Qt::ColorScheme::Dark);
            settle();
            return window.grab()
                .toImage()
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        QCOMPARE_GT(turnDark(), 200);
        applyTheme(ThemeChoice::System);
        QCOMPARE_LT(turnDark(), 50);
    }

    void aShortenedLabelCutsNoNumberAndCopiesAll()
    {
        ElidedLabel label(Qt::ElideRight);
        label.setText("largest error 0.000452 at [17, 3]");
        QVERIFY(showForInput(label, {label.fontMetrics().horizontalAdvance("largest error 0.00045"), 30}));
        QCOMPARE(label.shownText(), "largest error …");
        QContextMenuEvent click(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&label, &click);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), label.text());
    }

    void everyButtonCanBeReachedByKeyboard()
    {
        Window window;
        clickButton(window, "Open the Example");
        clickButton(window, "Fold");
        window.document().select(Selection::named(*window.document().model(), "dense.transposed"));
        QStringList unreachable;
        for (const View tab : {View::Graph, View::Storage, View::Fold, View::Problems}) {
            clickTab(window, tab);
            for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
                const QAction* action = button->actions().value(0);
                const bool hasKey = action != nullptr && !action->shortcut().isEmpty();
                const bool isFieldIcon = qobject_cast<const QLineEdit*>(button->parent()) != nullptr;
                const QString name = button->text() + button->accessibleName();
                if (button->isVisible() && !hasKey && !isFieldIcon && (button->focusPolicy() & Qt::TabFocus) == 0)
                    unreachable.append(name);
            }
        }
        unreachable.removeDuplicates();
        // These two cards only show figures.
        QCOMPARE(unreachable.join(u'|'), "Original|Folded");
    }

    void everyViewFitsASmallScreenAndNamesItsControls()
    {
        Window window;
        clickButton(window, "Open the Example");
        clickButton(window, "Fold");
        window.document().select(Selection::named(*window.document().model(), "dense.transposed"));
        for (const View tab : {View::Graph, View::Storage, View::Fold, View::Problems}) {
            clickTab(window, tab);
            QCOMPARE(window.size(), QSize(1280, 720));
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0
                    && widget->focusProxy() == nullptr) {
                    const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                    QVERIFY2(!name.isEmpty() || !widget->accessibleName().isEmpty(),
                        qPrintable(QStringLiteral("%1 in %2")
                                .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className())));
                }
            }
        }
    }

    void listsShortcutsAndNoneIsTakenTwice()
    {
        Window window;
        openIn(window.document(), smallModel());
        pressKeys(window, Qt::Key_F1);
        const auto& list = shown<QTreeWidget>(window, "Keyboard Shortcuts");
        QCOMPARE(list.findItems("Ctrl+R", Qt::MatchRecursive, 1).at(0)->text(0), "Fold");

        QCOMPARE(list.findItems("F8", Qt::MatchRecursive, 1).at(0)->parent()->text(0), "In a comparison");
        QTest::keyClicks(&shown<QLineEdit>(*list.window()), "walk");
        QVERIFY(list.findItems("Ctrl+R", Qt::MatchRecursive, 1).at(0)->isHidden());
        QVERIFY(!list.findItems("Walk along the edges", Qt::MatchRecursive).at(0)->isHidden());

        const QList<QAction*> actions = window.findChildren<QAction*>();
        for (const QAction* wide : actions) {
            if (wide->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& keys : wide->shortcuts()) {
                for (const QAction* other : actions)
                    QVERIFY2(other == wide || !other->shortcuts().contains(keys),
                        qPrintable(wide->text() + " and " + other->text()));
            }
        }
    }

private:
    Folder m_home;
};

QTEST_MAIN(MainWindowTest)
#include "tst_main_window.moc"
