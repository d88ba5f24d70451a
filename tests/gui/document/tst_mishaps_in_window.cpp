#include "gui/common/notices.h"
#include "gui/fold/two_line_delegate.h"
#include "gui/tensor/tensor_viewer.h"
#include "io/export_writer.h"
#include "tests/gui/support/windows.h"
#include "tests/support/storage.h"

#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

/// Three steps. `first` shifts the Ids of their nodes.
Model sample(unsigned seed = 0, const std::string& first = "")
{
    return parseModel("(float[batch, 32] x) => (float[batch, 16] y) { " + first
            + " [twice] d = Add(w, w) [flip] t = Transpose(d) [minus] n = Neg(t) [dense] y = MatMul(x, n) }",
        {{"w", randomFloats({16, 32}, seed)}});
}

void reloadWhenOffered(MainWindow& window)
{
    const auto* banner = window.findChild<Banner*>("sourceChanged");
    QTRY_VERIFY_WITH_TIMEOUT(banner->isVisible(), 60'000);
    clickButton(*banner, "Reload");
}

QString textOf(const QWidget& parent)
{
    QString text;
    for (const QLabel* label : parent.findChildren<QLabel*>())
        text += label->isVisible() ? label->text() + u'\n' : QString();
    return text;
}

void addToolTips(const QAbstractItemModel& model, const QModelIndex& parent, QStringList& tips)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; model.hasIndex(row, column, parent); ++column)
            tips.append(model.index(row, column, parent).data(Qt::ToolTipRole).toString());
        if (const QModelIndex child = model.index(row, 0, parent); model.hasChildren(child))
            addToolTips(model, child, tips);
    }
}

/// All that Qt may take for markup, as it is handed over.
QStringList possibleMarkupIn(const QWidget& window)
{
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        texts.append(widget->toolTip());
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label != nullptr && label->textFormat() != Qt::PlainText)
            texts.append(label->text());
        if (const auto* edit = qobject_cast<const QTextEdit*>(widget))
            texts.append(edit->toHtml());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            view != nullptr && view->model() != nullptr)
            addToolTips(*view->model(), {}, texts);
    }
    return texts;
}

} // namespace

class MishapsInWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aReloadKeepsTheStepAndTheFilterOfTheReview()
    {
        const Folder folder;
        Window window;
        openIn(window.document(), saveModel(sample(), folder.path()));
        clickTab(window, View::Fold);
        const QWidget& review = *window.workspace().view(View::Fold);
        clickButton(review, "Fold");
        QTest::keyClicks(&shown<QLineEdit>(review), "i");
        settle();
        for (const unsigned round : {1, 2}) {
            const QString node = round == 1 ? "minus" : "flip";
            clickRow(shown<QTableView>(review, "journal"), node, TwoLineDelegate::secondLineRole);
            saveModel(sample(round, round == 1 ? "[idle] i = Abs(x)" : ""), folder.path());
            reloadWhenOffered(window);
            QVERIFY2(shown<QLabel>(review, "title").text().contains(node), qPrintable(textOf(review)));
            QCOMPARE(shown<QLineEdit>(review).text(), "i");
        }
    }

    void aReloadKeepsTheSideAndAFoldThatIsStillRunning()
    {
        const Folder folder;
        Document document;
        openIn(document, saveModel(sample(), folder.path()));
        foldIn(document);
        document.setSide(Side::Original);
        document.select(Selection::named(*document.model(), "twice"));
        document.reload();
        settle();
        QVERIFY(document.fold() && document.side() == Side::Original);
        QCOMPARE(document.selection().name(*document.model()), "twice");

        document.undoFold();
        connect(
            &document, &Document::modelAboutToChange, this, [&] { document.startFold({}); }, Qt::SingleShotConnection);
        document.reload();
        settle();
        QVERIFY(document.fold());
    }

    void aModelThatIsCutShortStaysOpenAndShowsNoValues()
    {
        const Folder folder;
        const fs::path path = saveModel(sample(), folder.path());
        Window window;
        Document& document = window.document();
        openIn(document, path);
        fs::resize_file(path, 1000);
        document.select(Selection::named(*document.model(), "w"));
        reloadWhenOffered(window);
        QVERIFY(shown<Banner>(window, "failure").text().contains("truncated"));
        QCOMPARE(document.model()->nodeCount(), 4U);
        QVERIFY2(textOf(shown<TensorViewer>(window)).contains("changed or deleted"), qPrintable(textOf(window)));
    }

    void anExportOntoTheModelIsNoticedByAnotherWindow()
    {
        const Folder folder;
        const fs::path path = saveModel(sample(1), folder.path(), Stored::External);
        Window window;
        openIn(window.document(), path);
        MainWindow other;
        openIn(other.document(), path);
        foldIn(other.document());
        must(writeExport(must(planExport(other.document().model(), path, {.threshold = 0, .dataFile = "weights.bin"})),
            Replace::Yes));

        // The old bytes or none, and never the new ones at the old offsets.
        const Bytes old = window.document().model()->tensors[TensorId(0)].tensor.bytes;
        if (const auto read = old.readAll())
            QVERIFY(*read == weightsOf(sample(1)).at("w"));
        QVERIFY(!writeExport(must(planExport(window.document().model(), folder / "stale.onnx", {})), Replace::No));
        reloadWhenOffered(window);
        QCOMPARE(window.document().model()->nodeCount(), 1U);
    }

    void aHugeValueIsRefusedInEveryView()
    {
        Window window;
        Document& document = window.document();
        openIn(
            document, parseModel("() => (y) <int64[2] n = {1000000, 1000000}> { v = ConstantOfShape(n) y = Sin(v) }"));
        clickButton(window, "Fold");
        QCOMPARE(document.fold()->result.journal.skipped.size(), 1U);
        document.select(Selection::named(*document.model(), "v"));
        document.reveal(View::Tensor);
        settle();
        QVERIFY2(textOf(shown<TensorViewer>(window)).contains("would be larger than"), qPrintable(textOf(window)));
        window.commands().verify->trigger();
        settle();
        QVERIFY2(textOf(window).contains("Nothing was proved"), qPrintable(textOf(window)));
    }

    void markupInNamesIsNeverRendered()
    {
        const std::string markup = "<img src=x>";
        Model model = sample(0, "[odd] o = local.Odd(nowhere)");
        model.nodes[NodeId(0)].inputs = model.nodes[NodeId(1)].inputs;
        for (const ValueId value : model.values.ids())
            model.values[value].name.insert(0, markup);
        for (const NodeId node : model.nodes.ids())
            model.nodes[node].name.insert(0, markup);
        model.nodes[NodeId(0)].opType = model.producerName = model.doc = markup;
        model.graphs[model.mainGraph].inputs.front().type.shape->front().name = markup;
        const Folder folder;
        Window window;
        Document& document = window.document();
        openIn(document, saveModel(model, folder / markup));
        foldIn(document);

        QStringList texts = possibleMarkupIn(window);
        for (const Side side : {Side::Folded, Side::Original}) {
            document.setSide(side);
            for (const View tab : {View::Graph, View::Storage, View::Fold, View::Problems}) {
                clickTab(window, tab);
                for (const char* name : {"dense", "n", "w", "odd"}) {
                    document.select(Selection::named(*document.model(), markup + name));
                    settle();
                    texts += possibleMarkupIn(window);
                }
            }
        }
        QCOMPARE(texts.filter("<img src=x>") + texts.filter("<img src=\"x\""), QStringList());
        QCOMPARE_GT(texts.filter("&lt;img src=x&gt;").size(), 20);
    }
};

QTEST_MAIN(MishapsInWindowTest)
#include "tst_mishaps_in_window.moc"
