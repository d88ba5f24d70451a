#pragma once

#include "gui/document/document.h"
#include "layout/details.h"

#include <QTextBrowser>

namespace onnxlens::gui {

class GraphView;

/// All about the selected node, value, tensor or group; with nothing selected, about the model.
class DetailsView : public QTextBrowser {
    Q_OBJECT

public:
    DetailsView(Document& document, GraphView& graphView, QWidget* parent = nullptr);

    /// Nothing that a text mentions is ever loaded.
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }

signals:
    void searchRequested(const QString& query);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void startOver();
    void refresh();
    void render();
    void follow(const QUrl& url);
    QString textToCopy(QPoint position) const;

    Document& m_document;
    GraphView& m_graphView;
    Job m_job;
    std::size_t m_mostPerSection = 0;
    bool m_isStale = true;
    bool m_keepsScroll = false;
    /// The model whose Ids the links hold.
    std::weak_ptr<const Snapshot> m_described;
    Details m_details;
    std::vector<DetailLink> m_links;
};

} // namespace onnxlens::gui
