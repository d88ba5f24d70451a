#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "io/example_model.h"
#include "tests/gui/support/windows.h"

#include <QtWidgets>

#include <random>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

bool isWithinReach(const QAction& action)
{
    return action.isEnabled() && std::ranges::any_of(action.associatedObjects(), [](const QObject* object) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        return widget != nullptr
            && (widget->inherits("QMenu") ? widget->parentWidget() != nullptr && widget->parentWidget()->isVisible()
                                          : widget->isVisible());
    });
}

/// Uses a window at random and mostly without waiting, so that actions land in the middle of jobs.
class RestlessUser {
public:
    RestlessUser(MainWindow& window, std::vector<std::filesystem::path> files, unsigned seed)
        : m_window(window), m_files(std::move(files)), m_random(seed)
    {
    }

    void act()
    {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        answerDialogs();
        const int roll = below(100);
        if (roll < 4 || (roll < 40 && !m_window.document().model()))
            m_window.openModel(m_files[below(m_files.size())]);
        else if (roll < 12)
            m_window.commands().fold->trigger();
        else if (roll < 22)
            m_window.workspace().tabActions()[below(2) == 0 ? 2 : below(4)]->trigger();
        else if (roll < 38)
            triggerAnyAction();
        else if (roll < 41)
            cancelAnyJob();
        else if (roll < 42)
            std::filesystem::last_write_time(m_files.front(), std::filesystem::file_time_type::clock::now());
        else if (roll < 43)
            applyTheme(below(2) == 0 ? ThemeChoice::Dark : ThemeChoice::Light);
        else
            useAnyWidget();
        QTest::qWait(below(8) == 0 ? 25 : 0);
    }

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    void answerDialogs()
    {
        for (QDialog* dialog : m_window.findChildren<QDialog*>()) {
            auto* box = qobject_cast<QMessageBox*>(dialog);
            if (dialog->isVisible() && box != nullptr && box->button(QMessageBox::Discard) != nullptr)
                box->button(QMessageBox::Discard)->click();
            else if (dialog->isVisible())
                dialog->reject();
        }
    }

    void triggerAnyAction()
    {
        QList<QAction*> actions = m_window.findChildren<QAction*>();
        actions.removeIf([](const QAction* action) { return !isWithinReach(*action) || action->text() == "&Quit"; });
        actions[below(actions.size())]->trigger();
    }

    void cancelAnyJob()
    {
        for (const Document::WatchedJob& watched : std::vector(m_window.document().watchedJobs())) {
            if (watched.job && watched.isCancellable)
                watched.job->cancel();
        }
    }

    void useAnyWidget()
    {
        QList<QWidget*> widgets = m_window.findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            const auto* button = qobject_cast<const QToolButton*>(widget);
            // A button's menu runs an event loop of its own until someone closes it.
            const bool hasMenu = button != nullptr && button->popupMode() != QToolButton::DelayedPopup;
            return !widget->isVisible() || widget->size().isEmpty() || widget->layout() != nullptr || hasMenu
                || widget->inherits("QMenuBar") || widget->inherits("QLabel");
        });
        const QPointer widget = widgets[below(widgets.size())];
        const QPoint point(below(widget->width()), below(std::min(widget->height(), 400)));
        if (below(6) == 0)
            QTest::mouseDClick(widget, Qt::LeftButton, {}, point);
        else
            QTest::mouseClick(widget, Qt::LeftButton, {}, point);
        constexpr std::array keys = {Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return, Qt::Key_Delete,
            Qt::Key_Escape, Qt::Key_E, Qt::Key_End};
        if (QWidget* focus = m_window.focusWidget(); focus != nullptr && focus->isVisible() && below(3) == 0)
            QTest::keyClick(focus, keys.at(below(keys.size())));
    }

    MainWindow& m_window;
    std::vector<std::filesystem::path> m_files;
    std::mt19937 m_random;
};

bool isConsistent(const Document& document)
{
    const Selection& selection = document.selection();
    const SnapshotPtr& model = document.model();
    if (!model)
        return selection.empty() && !document.fold() && !document.original();
    return (!selection.node || model->contains(selection.node))
        && (!selection.value || model->contains(selection.value))
        && (!selection.tensor || model->siteOf(selection.tensor) != nullptr);
}

} // namespace

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void anyOrderOfClicks_data()
    {
        QTest::addColumn<unsigned>("seed");
        // ONNXLENS_RANDOM_SEEDS asks for a longer run.
        for (int seed = 0; seed < std::max(4, qEnvironmentVariableIntValue("ONNXLENS_RANDOM_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << static_cast<unsigned>(seed);
    }

    void anyOrderOfClicks()
    {
        QFETCH(const unsigned, seed);
        const Folder folder;
        const Model branching = parseModel("(float[n] x, bool c) => (float[n] y) <float k = {2}> { m = Neg(k) y = If <"
                                           "  then_branch = a () => (float[n] p) { s = Abs(m) p = Mul(x, s) },"
                                           "  else_branch = b () => (float[n] q) { q = Identity(x) }> (c) }");
        const Model damaged
            = parseModel("(float[2] x) => (float[2] y) { a = Add(x, b) b = Relu(a) y = Add(b, nowhere) }");
        const std::vector files{must(writeExampleModel(folder / "example")),
            saveModel(branching, folder / "branching", Stored::External), saveModel(damaged, folder / "damaged"),
            folder / "missing.onnx"};
        {
            Window window;
            RestlessUser user(window, files, seed);
            for (int action = 0; action < 400; ++action) {
                user.act();
                QVERIFY2(isConsistent(window.document()), qPrintable(QString::number(action)));
            }
            // A job that is still running may rightly fail, which would count against the opening below.
            settle();
            openIn(window.document(), files.front());
            foldIn(window.document());
            QCOMPARE_LT(window.document().model()->nodeCount(), window.document().original()->nodeCount());
            // The window goes in the middle of its work.
            window.commands().verify->trigger();
            window.commands().fold->trigger();
        }
        settle();
    }
};

QTEST_MAIN(RandomActionsTest)
#include "tst_random_actions.moc"
