#include "gui/export/storage_form.h"

#include "base/text.h"
#include "gui/common/controls.h"
#include "gui/common/exact_size.h"
#include "gui/common/settings.h"
#include "gui/common/text.h"
#include "io/data_names.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace onnxlens::gui {
namespace {

constexpr auto presetKey = "export/preset";
constexpr auto layoutKey = "export/layout";
constexpr auto sizesKey = "export/sizes";
constexpr auto webNamesKey = "export/namesForWeb";

constexpr std::uint64_t kibibyte = 1 << 10;
constexpr std::uint64_t mebibyte = 1 << 20;
/// Browsers cannot hold a file of 2 GiB in one buffer.
constexpr std::uint64_t webShardSize = 2'000'000'000;

QString sizeText(std::uint64_t bytes)
{
    return QString::fromStdString(exactSize(bytes, " "));
}

QComboBox* sizeField(const QString& name, const QString& help, std::initializer_list<std::uint64_t> choices)
{
    auto* field = new QComboBox;
    field->setAccessibleName(name);
    field->setToolTip(help);
    field->setEditable(true);
    field->setCompleter(nullptr);
    field->setInsertPolicy(QComboBox::NoInsert);
    for (const std::uint64_t choice : choices)
        field->addItem(sizeText(choice));
    return field;
}

/// Nothing for the default.
Result<std::optional<std::uint64_t>> sizeIn(const QComboBox* field, std::optional<std::uint64_t> usual)
{
    const Result<std::uint64_t> bytes = parseBytes(field->currentText().trimmed().toStdString());
    if (!bytes)
        return failure(Message::tr("%1: %2").arg(field->accessibleName().toStdString(), bytes.error().message));
    return usual == *bytes ? std::nullopt : std::optional(*bytes);
}

void addToGrid(QGridLayout* grid, int column, QWidget* field)
{
    auto* label = new QLabel(field->accessibleName());
    label->setBuddy(field);
    label->setForegroundRole(QPalette::PlaceholderText);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(label, 0, column);
    grid->addWidget(field, 1, column);
}

} // namespace

StorageForm::StorageForm(QFormLayout* form, QObject* parent)
    : QObject(parent),
      m_presets(new SegmentedControl(
          {tr("Automatic"), tr("Single file"), tr("Memory-mappable"), tr("Transformers.js"), tr("Custom")})),
      m_layout(new QComboBox),
      m_threshold(sizeField(tr("External from"), tr("Tensors of at least this size go into data files"),
          {0, kibibyte, 64 * kibibyte, mebibyte})),
      m_alignment(sizeField(tr("Alignment"), tr("Large tensors start on a multiple of this"),
          {minimumAlignment, 4 * kibibyte, 16 * kibibyte, 64 * kibibyte})),
      m_alignThreshold(sizeField(
          tr("Align above"), tr("Smaller tensors start on a multiple of 64 bytes"), {0, 64 * kibibyte, mebibyte})),
      m_shardSize(sizeField(tr("Shard size"), tr("The most that one data file may hold"),
          {100'000'000, 500'000'000, 1'000'000'000, webShardSize})),
      m_dataFile(new QLineEdit)
{
    m_presets->setAccessibleName(tr("Preset"));
    m_presets->action(Automatic)->setToolTip(
        tr("Inline if the model is inline and fits, otherwise external as it is now"));
    m_presets->action(SingleFile)->setToolTip(tr("Every tensor inside the model file, which must stay under 2 GiB"));
    m_presets->action(Mappable)->setToolTip(tr("One data file, aligned so that every system can map the weights"));
    m_presets->action(TransformersJs)->setToolTip(tr("Shards of at most 2 GB, named as Transformers.js expects"));
    m_layout->setAccessibleName(tr("Tensors go"));
    m_layout->addItems(
        {tr("As in the source"), tr("Inline"), tr("In one data file"), tr("In shards"), tr("In a file each")});
    m_dataFile->setAccessibleName(tr("Data file"));

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(8);
    int column = 0;
    for (const auto& [field, share] : std::initializer_list<std::pair<QWidget*, int>>{{m_layout, 15}, {m_threshold, 10},
             {m_alignment, 10}, {m_alignThreshold, 10}, {m_shardSize, 10}, {m_dataFile, 20}}) {
        addToGrid(grid, column, field);
        grid->setColumnStretch(column++, share);
    }
    form->addRow(tr("Storage"), m_presets);
    form->addRow(QString(), grid);

    restore();
    connect(m_presets, &SegmentedControl::activated, this, &StorageForm::applyPreset);
    for (QComboBox* field : {m_layout, m_threshold, m_alignment, m_alignThreshold, m_shardSize})
        connect(field, &QComboBox::currentTextChanged, this, &StorageForm::edited);
    connect(m_dataFile, &QLineEdit::textChanged, this, &StorageForm::edited);
}

StorageForm::Layout StorageForm::layout() const
{
    return static_cast<Layout>(m_layout->currentIndex());
}

void StorageForm::remember() const
{
    QStringList sizes;
    for (const QComboBox* field : sizeFields())
        sizes.append(field->currentText());
    setSetting(presetKey, m_presets->currentIndex());
    setSetting(layoutKey, m_layout->currentIndex());
    setSetting(sizesKey, sizes);
    setSetting(webNamesKey, m_namesForWeb);
}

void StorageForm::restore()
{
    const int preset = std::clamp<int>(setting(presetKey).toInt(), Automatic, Custom);
    m_presets->setCurrentIndex(preset);
    applyPreset(preset == Custom ? Automatic : preset);
    if (preset != Custom)
        return;
    m_layout->setCurrentIndex(std::clamp(setting(layoutKey).toInt(), 0, m_layout->count() - 1));
    const QStringList sizes = setting(sizesKey).toStringList();
    for (const auto& [field, size] : std::views::zip(sizeFields(), sizes))
        field->setCurrentText(size);
    m_namesForWeb = setting(webNamesKey).toBool();
    update();
}

void StorageForm::applyPreset(int preset)
{
    if (preset == Custom)
        return;
    {
        const QScopedValueRollback applying(m_isApplyingPreset, true);
        constexpr std::array layouts = {Layout::LikeSource, Layout::Inline, Layout::OneFile, Layout::Shards};
        m_layout->setCurrentIndex(std::to_underlying(layouts[preset]));
        m_threshold->setCurrentText(sizeText(ExportOptions::defaultThreshold));
        m_alignment->setCurrentText(sizeText(preset == Mappable ? 64 * kibibyte : ExportOptions::defaultAlignment));
        m_alignThreshold->setCurrentText(sizeText(ExportOptions::defaultAlignThreshold));
        m_shardSize->setCurrentText(sizeText(webShardSize));
        m_dataFile->clear();
        m_namesForWeb = preset == TransformersJs;
    }
    update();
    emit changed();
}

void StorageForm::edited()
{
    if (m_isApplyingPreset)
        return;
    m_presets->setCurrentIndex(Custom);
    if (sender() == m_shardSize)
        m_layout->setCurrentIndex(std::to_underlying(Layout::Shards));
    // Any of the other fields asks for external data, which an inline source does not have.
    if (sender() != m_layout && layout() == Layout::LikeSource && m_isSourceInline)
        m_layout->setCurrentIndex(std::to_underlying(Layout::OneFile));
    update();
    emit changed();
}

void StorageForm::setTarget(const ModelSource& source, const std::filesystem::path& destination)
{
    m_isSourceInline = source.dataFiles.empty();
    m_stem = locationStem(destination);
    m_usualDataFile = defaultDataFileName(source, destination);
    update();
}

std::string StorageForm::defaultDataFile() const
{
    return layout() == Layout::PerTensor ? m_stem : m_namesForWeb ? m_stem + "_data" : m_usualDataFile;
}

void StorageForm::update()
{
    const bool isExternal = layout() != Layout::Inline;
    for (QWidget* field :
        std::initializer_list<QWidget*>{m_threshold, m_alignment, m_alignThreshold, m_shardSize, m_dataFile})
        field->setEnabled(isExternal);

    m_dataFile->setPlaceholderText(isExternal ? displayText(defaultDataFile()) : QString());
}

Result<ExportOptions> StorageForm::options() const
{
    ExportOptions options;
    options.allInline = layout() == Layout::Inline;
    if (options.allInline)
        return options;
    options.threshold = TRY(sizeIn(m_threshold, ExportOptions::defaultThreshold));
    options.alignment = TRY(sizeIn(m_alignment, ExportOptions::defaultAlignment));
    options.alignThreshold = TRY(sizeIn(m_alignThreshold, ExportOptions::defaultAlignThreshold));
    if (layout() == Layout::Shards)
        options.maxShardSize = TRY(sizeIn(m_shardSize, std::nullopt));
    options.perTensor = layout() == Layout::PerTensor;
    if (!m_dataFile->text().isEmpty())
        options.dataFile = toPath(m_dataFile->text()).string();
    else if (layout() == Layout::OneFile || (layout() == Layout::Shards && m_namesForWeb))
        options.dataFile = defaultDataFile();
    return options;
}

} // namespace onnxlens::gui
