#include "gui/common/controls.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "gui/export/export_dialog.h"
#include "gui/export/preview_pane.h"
#include "gui/problems/missing_data.h"
#include "gui/problems/problems_view.h"
#include "gui/storage/byte_map_view.h"
#include "gui/storage/storage_view.h"
#include "gui/storage/totals_view.h"
#include "tests/gui/support/documents.h"
#include "tests/gui/support/widgets.h"
#include "tests/gui/support/windows.h"
#include "tests/support/storage.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

using namespace onnxlens;
using namespace onnxlens::gui;
using namespace onnxlens::test;
namespace fs = std::filesystem;

namespace {

Model threeWeights()
{
    return parseModel("(float[N,1024] x) => (float[N,1024] y) { [\"/net/one/Add\"] s = Add(x, a)  n = Neg(b)"
                      " [\"/net/two/Mul\"] t = Mul(s, n)  [\"/net/two/MatMul\"] y = MatMul(t, big) }",
        {{"a", randomFloats({1024}, 1)}, {"b", randomFloats({1, 1024}, 2)}, {"big", randomFloats({1024, 1024})}});
}

void click(const QWidget& parent, const QString& text)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>())
        if (button->text().remove('&').startsWith(text) && button->isVisible())
            return QTest::mouseClick(button, Qt::LeftButton);
    throw std::runtime_error("No button says " + text.toStdString());
}

void type(QWidget* field, const QString& text)
{
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    settle();
}

QString column(const QAbstractItemView* view, int index = 0)
{
    QStringList cells;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        cells.append(view->model()->index(row, index).data().toString());
    return cells.join(' ');
}

void clickRow(QAbstractItemView* view, const QModelIndex& index)
{
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    settle();
}

} // namespace

class TestStorageViews : public QObject {
    Q_OBJECT

    std::optional<Folder> m_folder;
    std::optional<Document> m_document;
    fs::path m_source;

    QString selectedName() { return QString::fromStdString(m_document->selection().name(*m_document->model())); }

private slots:
    void init()
    {
        waitUntilSettingsAreSaved();
        QSettings().clear();
        m_source = saveModel(threeWeights(), m_folder.emplace().path(), Stored::External);
        openIn(m_document.emplace(), m_source);
    }

    void cleanup() { m_document.reset(); }

    void theTableSortsFiltersCopiesAndSaves()
    {
        StorageView view(*m_document);
        auto* table = view.findChild<QTableView*>();
        auto* totals = view.findChild<TotalsView*>();
        const QAbstractItemModelTester tableTester(table->model());
        const QAbstractItemModelTester totalsTester(totals->model());
        QVERIFY(showForInput(view));
        settle();
        QCOMPARE(column(table), "big a b");
        QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {30, header->height() / 2});
        settle();
        QCOMPARE(column(table), "a b big");
        QCOMPARE(column(table, 6), "0x0 0x1000 0x2000");
        click(view, "Decimal");
        QCOMPARE(column(table, 6), "0 4,096 8,192");

        type(&shown<QLineEdit>(view, "Filter tensors"), "1x1024");
        QCOMPARE(column(table), "b");
        click(view, "Show All");
        settle();
        clickRow(totals, totals->model()->index(0, 0, totals->model()->index(0, 0)));
        QCOMPARE(column(table), "big");

        clickRow(table, table->model()->index(0, 0));
        QCOMPARE(selectedName(), "big");
        QTest::keyClick(table, Qt::Key_C, Qt::ControlModifier);
        settle();
        QVERIFY(QApplication::clipboard()->text().startsWith("big\tfloat32\t1024×1024\t4194304\t"));
        view.saveCsv(*m_folder / "t.csv");
        settle();
        QVERIFY(
            readFile(*m_folder / "t.csv").contains("consumers\r\n\"big\",float32,\"[1024, 1024]\",4194304,external"));
        const QSignalSpy failures(&*m_document, &Document::failed);
        view.saveCsv(*m_folder / "weights.bin");
        settle();
        QCOMPARE(failures.size(), 1);

        m_document->setModel(nullptr);
        QCOMPARE(column(table), "");
    }

    void theMapSharesTheSelectionAndZoomsToBytes()
    {
        StorageView view(*m_document);
        QVERIFY(showForInput(view));
        settle();
        auto* map = view.findChild<ByteMapView*>();
        auto* table = view.findChild<QTableView*>();
        const TensorId big = tensorNamed(*m_document->model(), "big");
        const TensorId b = tensorNamed(*m_document->model(), "b");
        const QPoint middle = map->rectOf(big).center().toPoint();
        QVERIFY(map->describeAt(middle).contains("weights.bin, from 0x2000 to 0x402000"));
        QTest::mouseClick(map, Qt::LeftButton, {}, middle);
        QCOMPARE(selectedName(), "big");
        QCOMPARE(table->selectionModel()->selectedRows().value(0).data().toString(), "big");
        QTest::keyClick(map, Qt::Key_Left);
        QCOMPARE(selectedName(), "b");
        QCOMPARE_LT(map->rectOf(b).width(), 5);
        QTest::keyClick(map, Qt::Key_Return);
        QCOMPARE_GT(map->rectOf(b).width(), map->width() / 2);
        const QPointF fingers = map->rectOf(b).center();
        for (const double change : {-0.5, 1.0}) {
            const double width = map->rectOf(b).width();
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, fingers,
                fingers, fingers, change, {});
            QApplication::sendEvent(map, &pinch);
            QCOMPARE_LE(std::abs(map->rectOf(b).width() - width * (1 + change)), 3);
        }

        for (int step = 0; step < 8; ++step)
            QTest::keyClick(map, Qt::Key_Plus);
        const QImage beforeReading = map->grab().toImage();
        settle();
        QVERIFY2(map->grab().toImage() != beforeReading, "The bytes' values should have appeared");

        m_document->select(Selection::ofTensor(*m_document->model(), big));
        QVERIFY(!map->rectOf(big).isEmpty());
        QTest::keyClick(map, Qt::Key_Space);
        QCOMPARE(map->rectOf(big).center().toPoint(), middle);
    }

    void absurdOffsetsAreDrawn()
    {
        const auto last = std::numeric_limits<std::int64_t>::max();
        openIn(*m_document,
            saveWithKeys(twoWeights(), m_folder->path(),
                {{"a", keysFor("w", last, last)}, {"b", keysFor("<b>", 0, last)}}, {{"w", ""}}));
        StorageView view(*m_document);
        QVERIFY(showForInput(view));
        settle();
        auto* map = view.findChild<ByteMapView*>();
        map->setFocus();
        for (const Qt::Key key :
            {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_Plus, Qt::Key_Right, Qt::Key_Return}) {
            QTest::keyClick(map, key);
            QVERIFY(!view.grab().isNull());
        }
        QCOMPARE(selectedName(), "b");
    }

    void aProblemLeadsToItsTensorAndMissingDataCanBeLocated()
    {
        fs::create_directory(*m_folder / "moved");
        fs::rename(*m_folder / "weights.bin", *m_folder / "moved/weights.bin");
        QWidget window;
        auto* banner = new MissingDataBanner(*m_document, &window);
        ProblemFinder finder(*m_document);
        ProblemsView view(finder);
        auto* list = view.findChild<QTableView*>();
        const QAbstractItemModelTester tester(list->model());
        QVERIFY(showForInput(view));
        openIn(*m_document, m_source);
        QVERIFY(!banner->isHidden() && banner->text().contains("weights.bin"));
        QVERIFY(column(list).startsWith("Error: 3 tensor"));

        const QSignalSpy reveals(&*m_document, &Document::revealRequested);
        clickRow(list, list->model()->index(0, 0));
        QCOMPARE(selectedName(), "a");
        QTest::keyClick(list, Qt::Key_Return);
        QCOMPARE(reveals.value(0).value(0).value<View>(), View::Storage);

        click(view, "Locate Data");
        auto* chooser = view.findChild<QFileDialog*>();
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(fromPath(*m_folder / "moved"));
        static_cast<QDialog*>(chooser)->accept();
        settle();
        QVERIFY(banner->isHidden());
        QCOMPARE(column(list), "");
    }

    void checksumsAreVerifiedOnRequest()
    {
        auto keys = keysFor("w", 0, 4096);
        keys.push_back({"checksum", "00"});
        openIn(
            *m_document, saveWithKeys(twoWeights(), m_folder->path(), {{"a", keys}}, {{"w", std::string(4096, 'x')}}));
        ProblemFinder finder(*m_document);
        ProblemsView view(finder);
        QVERIFY(showForInput(view));
        settle();
        auto* list = view.findChild<QTableView*>();
        QCOMPARE(column(list), "");
        click(view, "Verify Checksums");
        settle();
        QVERIFY(column(list).contains("checksum"));
        click(view, "Advice");
        QCOMPARE(column(list), "");
    }

    void theDialogWritesWhatItPreviewsAndItsCommandDoesTheSame_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<bool>("isFolded");
        QTest::addColumn<bool>("withShapes");
        QTest::addColumn<QString>("files");
        QTest::newRow("single file") << "Single file" << false << false << "it's.onnx";
        QTest::newRow("mappable, shapes") << "Memory-mappable" << false << true << "it's.onnx it's.onnx.data";
        QTest::newRow("web, folded") << "Transformers.js" << true << false << "it's.onnx it's.onnx_data";
        QTest::newRow("folded, shapes") << "Automatic" << true << true << "it's.onnx it's.onnx.data";
    }

    void theDialogWritesWhatItPreviewsAndItsCommandDoesTheSame()
    {
        QFETCH(QString, preset);
        QFETCH(bool, isFolded);
        QFETCH(bool, withShapes);
        QFETCH(QString, files);
        m_document->setPins({.dims = {{"N", 2}}});
        if (isFolded)
            foldIn(*m_document);
        const fs::path out = *m_folder / "out put";
        fs::create_directory(out);
        ExportDialog dialog(*m_document);
        QVERIFY(showForInput(dialog, dialog.size()));
        click(dialog, preset);
        dialog.findChild<QCheckBox*>()->setChecked(withShapes);
        type(&shown<QLineEdit>(dialog, "Save as"), "out put/it's.onnx");
        QCOMPARE(column(dialog.findChild<QTreeWidget*>()), files);
        const QString command = shown<QPlainTextEdit>(dialog, "Equivalent command").toPlainText();
        QTest::keyClick(&shown<QLineEdit>(dialog, "Save as"), Qt::Key_Return);
        settle();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(namesIn(out), files);
        QVERIFY(!m_document->hasUnexportedFold());
        const SnapshotPtr exported = must(readModel(out / "it's.onnx"));
        QCOMPARE(operatorsOf(*exported).contains("Neg"), !isFolded);
        QVERIFY(!withShapes || !exported->main().valueInfos.empty());

        const FileContents written = filesIn(out);
        fs::remove_all(out);
        fs::create_directory(out);
        QProcess shell;
        shell.start("sh", {"-c", "PATH=\"$0:$PATH\"; " + command, QCoreApplication::applicationDirPath()});
        QVERIFY(shell.waitForFinished());
        QVERIFY2(filesIn(out) == written, command.toUtf8() + shell.readAllStandardError());
    }

    void aShardSizeAsksForShardsAndIsRememberedOnceUsed()
    {
        const auto commandOf = [](const ExportDialog& dialog) { return shown<QPlainTextEdit>(dialog).toPlainText(); };
        ExportDialog first(*m_document);
        QVERIFY(showForInput(first, first.size()));
        type(shown<QComboBox>(first, "Shard size").lineEdit(), "4 MiB");
        QVERIFY(commandOf(first).contains("--max-shard-size 4MiB"));
        clickButton(first, "Export");

        ExportDialog second(*m_document);
        QVERIFY(showForInput(second, second.size()));
        settle();
        QVERIFY(commandOf(second).contains("--max-shard-size 4MiB"));
    }

    void badOptionsDisableExportWithTheReason()
    {
        ExportDialog dialog(*m_document);
        QVERIFY(showForInput(dialog, dialog.size()));
        const auto* button = dialog.findChild<QPushButton*>("export");
        const auto* banner = shown<PreviewPane>(dialog).findChild<Banner*>();
        QLineEdit* alignment = shown<QComboBox>(dialog, "Alignment").lineEdit();
        type(alignment, "lots");
        QVERIFY(!button->isEnabled() && banner->text().contains("Alignment"));
        type(alignment, "1000");
        QVERIFY(!button->isEnabled() && banner->text().contains("power of two"));
        type(alignment, "16 KiB");
        QVERIFY(button->isEnabled() && banner->isHidden());
        type(&shown<QLineEdit>(dialog, "Data file"), "weights.bin");
        QVERIFY(!button->isEnabled() && banner->text().contains("reads its weights"));
    }

    void exportingOntoTheOpenModelAsksAndReopens()
    {
        const FileContents before = filesIn(m_folder->path());
        ExportDialog dialog(*m_document);
        QVERIFY(showForInput(dialog, dialog.size()));
        click(dialog, "Memory-mappable");
        type(&shown<QLineEdit>(dialog, "Save as"), "model.onnx");
        type(&shown<QLineEdit>(dialog, "Data file"), "weights.bin");
        const QString warning = shown<PreviewPane>(dialog).findChild<Banner*>()->text();
        QVERIFY(warning.contains("open model: model.onnx") && warning.contains("weights.bin"));
        click(dialog, "Export");
        settle();
        QVERIFY(filesIn(m_folder->path()) == before);
        click(*dialog.findChild<QMessageBox*>(), "Replace");
        settle();
        const Snapshot& reopened = *m_document->model();
        QCOMPARE(reopened.tensors[tensorNamed(reopened, "big")].placement.offset, 65536U);
        QVERIFY(weightsOf(reopened) == weightsOf(threeWeights()));
    }

    void cancellingLeavesNothingBehind()
    {
        class Gate : public ByteSource {
        public:
            Result<> read(std::uint64_t /*offset*/, std::span<std::byte> out) const override
            {
                isReached = true;
                isOpen.wait(false);
                std::ranges::fill(out, std::byte{});
                return {};
            }
            mutable std::atomic<bool> isReached = false;
            std::atomic<bool> isOpen = false;
        };
        const auto gate = std::make_shared<Gate>();
        Model model = threeWeights();
        model.tensors[TensorId(2)].tensor.bytes = Bytes(gate, 4 << 20);
        openIn(*m_document, model);
        ExportDialog dialog(*m_document);
        QVERIFY(showForInput(dialog, dialog.size()));
        type(&shown<QLineEdit>(dialog, "Save as"), fromPath(*m_folder / "new.onnx"));
        click(dialog, "Export");
        QTRY_VERIFY(gate->isReached);
        const bool showedProgress = dialog.findChild<QProgressBar*>()->isVisible();
        click(dialog, "Cancel");
        gate->isOpen = true;
        gate->isOpen.notify_all();
        settle();
        QVERIFY(showedProgress && dialog.isVisible());
        QCOMPARE(namesIn(m_folder->path()), "model.onnx weights.bin");
    }
};

QTEST_MAIN(TestStorageViews)
#include "tst_storage_views.moc"
