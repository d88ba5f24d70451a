#include "gui/document/source_watcher.h"

namespace onnxlens::gui {

SourceWatcher::SourceWatcher(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &SourceWatcher::look);
    connect(&document, &Document::modelChanged, this, [this](ModelChange change) {
        if (change == ModelChange::Switched)
            return;
        m_job.cancel();
        report({});
        if (m_document.path().empty())
            m_timer.stop();
        else
            m_timer.start();
    });
}

void SourceWatcher::look()
{
    if (m_job.isRunning())
        return;
    m_job.start(
        [model = m_document.original()](const Task&) -> Result<Change> {
            std::vector files{model->source.file};
            for (const DataFile& data : model->source.dataFiles) {
                if (data.file)
                    files.push_back(*data.file);
            }
            for (const FilePtr& file : files) {
                if (!file->checkUnchanged())
                    return Change{file->path(), stampOf(file->path()).has_value()};
            }
            return {};
        },
        [this](const Result<Change>& change) { report(change.value_or(m_reported)); });
}

void SourceWatcher::report(const Change& change)
{
    if (std::exchange(m_reported, change) == change)
        return;
    if (change.file.empty())
        emit restored();
    else
        emit changed(change.file, change.exists);
}

} // namespace onnxlens::gui
