#include "gui/common/settings.h"
#include "tests/gui/support/windows.h"
#include "tests/support/models.h"

#include <QLockFile>
#include <QSettings>

using namespace onnxlens::gui;
using namespace onnxlens::test;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveThatHasToWaitHoldsNothingUp()
    {
        const FreshSettings fresh;
        const QString path = QSettings().fileName();
        setSetting("group/kept", 1);
        waitUntilSettingsAreSaved();

        QLockFile busy(path + ".lock");
        QVERIFY(busy.tryLock());
        for (int value = 0; value <= 100; ++value) {
            setSetting("group/changed", value);
            QCOMPARE(setting("group/changed"), value);
        }
        QCOMPARE(setting("group/kept"), 1);
        QCOMPARE(setting("absent", 7), 7);
        QCOMPARE(readFile(path.toStdString()), "[group]\nkept=1\n");

        busy.unlock();
        waitUntilSettingsAreSaved();
        QCOMPARE(readFile(path.toStdString()), "[group]\nchanged=100\nkept=1\n");
    }

    void whatAnotherProcessSavedIsSeenAndKept()
    {
        const FreshSettings fresh;
        setSetting("group/ours", 1);
        waitUntilSettingsAreSaved();
        QFile file(QSettings().fileName());
        QVERIFY(file.open(QIODevice::Append) && file.write("theirs=2\n") > 0);
        file.close();

        QCOMPARE(setting("group/theirs").toInt(), 2);
        setSetting("group/ours", 3);
        waitUntilSettingsAreSaved();
        QCOMPARE(readFile(file.fileName().toStdString()), "[group]\nours=3\ntheirs=2\n");
    }
};

QTEST_MAIN(SettingsTest)
#include "tst_settings.moc"
