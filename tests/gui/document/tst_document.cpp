#include "tests/gui/support/documents.h"
#include "tests/support/models.h"

#include <QSignalSpy>

#include <atomic>
#include <latch>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;

namespace {

Model foldable(const std::string& extraNodes = {})
{
    return parseModel("(float[batch, 2] x) => (float[batch, 3] y) {" + extraNodes
            + "[flip] t = Transpose(w) [twice] u = Add(t, t) [product] y = MatMul(x, u) }",
        {{"w", randomFloats({3, 2})}});
}

QString selectedName(const Document& document)
{
    return QString::fromStdString(document.selection().name(*document.model()));
}

void selectByName(Document& document, std::string_view name)
{
    document.select(Selection::named(*document.model(), name));
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aJobDropsTheResultOfEarlierWork()
    {
        const auto release = std::make_shared<std::latch>(1);
        const auto wasStopped = std::make_shared<std::atomic<bool>>();
        QList<int> results;
        const auto keep = [&](const Result<int>& result) { results.append(*result); };
        Job job;
        job.start(
            [=](const Task& task) -> Result<int> {
                release->wait();
                *wasStopped = task.stop.stop_requested();
                return 1;
            },
            keep);
        job.start([](const Task&) -> Result<int> { return 2; }, keep);
        settle();
        release->count_down();
        QTRY_VERIFY(*wasStopped);
        settle();
        QCOMPARE(results, QList{2});
    }

    void workMayOutliveItsJob()
    {
        const auto hasEnded = std::make_shared<std::atomic<bool>>();
        bool wasCalled = false;
        Job().start(
            [=](const Task& task) -> Result<> {
                while (task.proceed())
                    std::this_thread::yield();
                *hasEnded = true;
                return {};
            },
            [&](const Result<>&) { wasCalled = true; });
        QTRY_VERIFY(*hasEnded);
        settle();
        QVERIFY(!wasCalled);
    }

    void anExceptionArrivesAsAnError()
    {
        QString error;
        Job job;
        job.start([](const Task&) -> Result<int> { throw std::bad_alloc(); },
            [&](const Result<int>& result) { error = errorOf(result); });
        settle();
        QCOMPARE(error, "There is not enough memory");
    }

    void aPreloadedModelOpensWithItsShapes()
    {
        const Folder folder;
        Document document;
        document.open(Document::preload(saveModel(foldable(), folder.path())));
        settle();
        QCOMPARE(formatShape(document.shapes()->type(document.model()->findValue("t"))), "2×3");
    }

    void whatWasReadBeforeIsThereAtOnce()
    {
        const Folder folder;
        Document document;
        const Document::Preload preload = Document::preload(saveModel(foldable(), folder.path()));
        preload.shapes.wait();
        document.open(preload);
        QVERIFY(document.shapes() && !document.isOpening());
        QCOMPARE(formatShape(document.shapes()->type(document.model()->findValue("t"))), "2×3");

        const Document::Preload absent = Document::preload(folder / "absent.onnx");
        absent.shapes.wait();
        document.open(absent);
        const QSignalSpy failures(&document, &Document::failed);
        settle();
        QCOMPARE(failures.size(), 1);
        QCOMPARE(document.model(), *preload.model.get());
    }

    void theSelectionSurvivesASwitchOfSides()
    {
        Document document;
        openIn(document, foldable());
        foldIn(document);
        QCOMPARE(document.side(), Side::Folded);
        document.setSide(Side::Original);
        selectByName(document, "flip");
        document.setSide(Side::Folded);
        QCOMPARE(selectedName(document), "u");
        QVERIFY(document.selection().tensor);
        document.setSide(Side::Original);
        QCOMPARE(selectedName(document), "flip");
    }

    void undoRestoresTheFoldAndItsPins()
    {
        Document document;
        openIn(document, foldable());
        foldIn(document);
        const FoldPtr first = document.fold();
        document.setPins({.dims = {{"batch", 4}}});
        settle();
        QCOMPARE(formatShape(document.shapes()->type(document.model()->findValue("y"))), "4×3");
        document.undoFold();
        settle();
        QCOMPARE(document.fold(), first);
        QVERIFY(document.pins().empty());
        document.undoFold();
        QVERIFY(!document.fold() && !document.canUndoFold());
        QCOMPARE(document.side(), Side::Original);
        document.redoFold();
        QCOMPARE(document.fold(), first);
        QVERIFY(document.hasUnexportedFold());
        document.markExported(document.model());
        QVERIFY(!document.hasUnexportedFold());
    }

    void pinsThatDoNotSuitTheModelGo()
    {
        Document document;
        openIn(document, foldable());
        const QSignalSpy failures(&document, &Document::failed);
        document.setPins({.dims = {{"height", 4}}});
        settle();
        QCOMPARE(failures.size(), 1);
        QVERIFY(document.pins().empty() && document.shapes());
    }

    void reloadingKeepsTheSelectionAndVetoesByName()
    {
        const Folder folder;
        Document document;
        openIn(document, saveModel(foldable(), folder.path()));
        foldIn(document, {.keptNodes = {document.model()->findNode("twice")}});
        selectByName(document, "product");
        saveModel(foldable("[first] unused = Relu(x)"), folder.path());
        document.reload();
        settle();
        QCOMPARE(document.original()->nodeCount(), 4U);
        QCOMPARE(selectedName(document), "product");
        QCOMPARE(operatorsOf(*document.model()), "Add MatMul");
    }
};

QTEST_MAIN(DocumentTest)
#include "tst_document.moc"
