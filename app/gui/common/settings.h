#pragma once

// What the window remembers between runs. Saving waits for the disk, which can take a second during or after an export,
// so another thread does it. Call these on the window's thread.

#include <QString>
#include <QVariant>

namespace onnxlens::gui {

QVariant setting(const QString& key, const QVariant& fallback = {});

/// Returns at once; setting() gives the new value from then on.
void setSetting(const QString& key, const QVariant& value);

void waitUntilSettingsAreSaved();

} // namespace onnxlens::gui
