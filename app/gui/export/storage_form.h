#pragma once

#include "io/export_plan.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace onnxlens::gui {

class SegmentedControl;

/// The storage options, as presets and as fields.
class StorageForm : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`.
    StorageForm(QFormLayout* form, QObject* parent);

    /// Sets the names that an empty data file field stands for.
    void setTarget(const ModelSource& source, const std::filesystem::path& destination);
    /// Only what differs from the defaults is set. Fails on a size that cannot be read.
    Result<ExportOptions> options() const;
    /// The next form starts with these options, except for the name of the data file.
    void remember() const;

signals:
    void changed();

private:
    enum class Layout : std::uint8_t { LikeSource, Inline, OneFile, Shards, PerTensor };
    enum Preset : std::uint8_t { Automatic, SingleFile, Mappable, TransformersJs, Custom };

    Layout layout() const;
    std::string defaultDataFile() const;
    std::array<QComboBox*, 4> sizeFields() const { return {m_threshold, m_alignment, m_alignThreshold, m_shardSize}; }
    void restore();
    void applyPreset(int preset);
    void edited();
    void update();

    SegmentedControl* m_presets;
    QComboBox* m_layout;
    QComboBox* m_threshold;
    QComboBox* m_alignment;
    QComboBox* m_alignThreshold;
    QComboBox* m_shardSize;
    QLineEdit* m_dataFile;
    bool m_isSourceInline = true;
    std::string m_stem;
    std::string m_usualDataFile;
    /// Transformers.js looks for "model.onnx_data".
    bool m_namesForWeb = false;
    bool m_isApplyingPreset = false;
};

} // namespace onnxlens::gui
