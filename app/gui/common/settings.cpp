#include "gui/common/settings.h"

#include <QSettings>
#include <QtConcurrentRun>

#include <mutex>
#include <optional>
#include <utility>

namespace onnxlens::gui {
namespace {

std::mutex mutex;
QVariantHash unsaved;
/// All settings, since even reading from QSettings would wait for the thread that saves.
std::optional<QVariantHash> whileSaving;
QFuture<void> saving;

QVariantHash readAll()
{
    const QSettings stored;
    QVariantHash values;
    for (const QString& key : stored.allKeys())
        values.insert(key, stored.value(key));
    return values;
}

/// Empty when saving is over.
QVariantHash takeUnsaved()
{
    const std::scoped_lock lock(mutex);
    if (unsaved.isEmpty())
        whileSaving.reset();
    return std::exchange(unsaved, {});
}

void saveAll()
{
    for (QVariantHash changes = takeUnsaved(); !changes.isEmpty(); changes = takeUnsaved()) {
        QSettings stored;
        for (const auto& [key, value] : std::as_const(changes).asKeyValueRange())
            stored.setValue(key, value);
    }
}

} // namespace

QVariant setting(const QString& key, const QVariant& fallback)
{
    const std::scoped_lock lock(mutex);
    return whileSaving ? whileSaving->value(key, fallback) : QSettings().value(key, fallback);
}

void setSetting(const QString& key, const QVariant& value)
{
    const std::scoped_lock lock(mutex);
    if (!whileSaving) {
        whileSaving = readAll();
        saving = QtConcurrent::run(saveAll);
    }
    whileSaving->insert(key, value);
    unsaved.insert(key, value);
}

void waitUntilSettingsAreSaved()
{
    saving.waitForFinished();
}

} // namespace onnxlens::gui
