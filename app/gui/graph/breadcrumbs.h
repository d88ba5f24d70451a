#pragma once

#include <QWidget>

class QHBoxLayout;

namespace onnxlens::gui {

class ElidedLabel;

/// The way from the model down to the graph that is shown. Each earlier stop is a button.
class Breadcrumbs : public QWidget {
    Q_OBJECT

public:
    explicit Breadcrumbs(QWidget* parent = nullptr);

    void setTitles(const QStringList& titles);
    const QStringList& titles() const { return m_titles; }
    /// Follows the last title, paler: the groups around the selection.
    void setSuffix(const QString& text);

signals:
    void activated(int index);

private:
    QStringList m_titles;
    QHBoxLayout* m_stops;
    ElidedLabel* m_suffix;
};

} // namespace onnxlens::gui
