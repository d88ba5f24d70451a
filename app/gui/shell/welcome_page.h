#pragma once

#include <QWidget>

#include <filesystem>

class QLabel;
class QTreeWidget;

namespace onnxlens::gui {

/// What the window shows while no model is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(QAction* open, QAction* openExample, QAction* compare);

signals:
    void modelChosen(const std::filesystem::path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle;
    QTreeWidget* m_recent;
    std::vector<std::filesystem::path> m_paths;
};

} // namespace onnxlens::gui
