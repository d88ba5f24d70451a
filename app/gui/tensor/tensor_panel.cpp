#include "gui/tensor/tensor_panel.h"

#include "audit/model_values.h"
#include "gui/common/text.h"
#include "gui/tensor/tensor_viewer.h"
#include "kernels/constant_values.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

#include <ranges>

namespace onnxlens::gui {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t maxChoices = 200;

QToolButton* toggle(const char* name, const QString& text, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(toolTip);
    button->setCheckable(true);
    return button;
}

/// Follows a chain of first inputs for a few steps: enough to tell a transposed weight from an activation.
ValueId storedAncestor(const Snapshot& model, ValueId value)
{
    for (int step = 0; value && step < 8; ++step) {
        if (isStored(model, value))
            return value;
        const NodeId producer = model.producer(value);
        value = producer ? model.nodes[producer].input(0) : ValueId();
        // A look-up in a stored table depends on its indices.
        if (producer && model.nodes[producer].input(1) && !isStored(model, model.nodes[producer].input(1)))
            return {};
    }
    return {};
}

/// The tensor that the fold read, and whether it moved the elements about.
std::pair<std::optional<ShownTensor>, bool> sourceOf(const Fold& fold, ValueId value)
{
    const SnapshotPtr& model = fold.result.model;
    for (const FoldStep& step : fold.result.journal.steps | std::views::reverse) {
        const auto output = std::ranges::find(step.outputs, value, &StepTensor::value);
        if (output == step.outputs.end() || step.inputs.empty() || step.pass == Pass::Duplicates)
            continue;
        const StepTensor& input = step.inputs[std::min(output - step.outputs.begin(), std::ssize(step.inputs) - 1)];
        const QString name = input.value ? displayText(model->values[input.value].name) : QString();
        const bool isTransposed
            = std::ranges::any_of(step.before, [](const Node& node) { return node.is("Transpose"); });
        return {ShownTensor{name, input.tensor, {}, model}, isTransposed};
    }
    return {};
}

} // namespace

TensorPanel::TensorPanel(Document& document)
    : m_document(document),
      m_viewer(new TensorViewer),
      m_picker(new QComboBox),
      m_dequantize(toggle("dequantize", tr("Dequantized"), tr("Show the real numbers that the weight stands for"))),
      m_withSource(
          toggle("withSource", tr("Before and after"), tr("Show it beside the tensor that it was folded from")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_viewer);
    setFocusProxy(m_viewer);

    m_picker->setObjectName("operands");
    m_picker->setAccessibleName(tr("Tensor of the node"));
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_picker->setMinimumContentsLength(18);
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* control : std::initializer_list<QWidget*>{m_picker, m_dequantize, m_withSource})
        row->addWidget(control);
    m_viewer->addControl(controls);

    connect(m_picker, &QComboBox::activated, this, &TensorPanel::load);
    connect(m_dequantize, &QToolButton::toggled, this, &TensorPanel::present);
    connect(m_withSource, &QToolButton::toggled, this, &TensorPanel::present);
    connect(&document, &Document::selectionChanged, this, &TensorPanel::followSelection);
    document.showProgress(m_job, tr("Computing the value"), false);
}

bool TensorPanel::isWorthOpeningFor(const Document& document)
{
    const Selection& selection = document.selection();
    return selection.tensor || (selection.value && storedAncestor(*document.model(), selection.value));
}

void TensorPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        followSelection();
}

void TensorPanel::addChoices(const Snapshot& model, const Node& node)
{
    // The largest comes up first: the weight rather than the bias.
    std::uint64_t largest = 0;
    std::size_t best = 0;
    const auto add = [&](const Choice& choice, TensorId measured) {
        const std::uint64_t count = measured ? model.tensors[measured].tensor.count() : 0;
        if (count > largest) {
            largest = count;
            best = m_choices.size();
        }
        if (m_choices.size() < maxChoices) {
            m_choices.push_back(choice);
            m_picker->addItem(choice.label.size() > 40 ? u"…"_s + choice.label.right(40) : choice.label);
        }
    };
    const auto addValue = [&](ValueId value) {
        if (const ValueId stored = storedAncestor(model, value))
            add({displayText(model.values[value].name), value}, model.storedTensor(stored));
    };
    std::ranges::for_each(node.inputs, addValue);
    if (node.is("Constant") || m_choices.size() == node.inputs.size())
        std::ranges::for_each(node.outputs, addValue);
    for (const Attribute& attribute : node.attributes) {
        for (const TensorId tensor : node.is("Constant") ? std::vector<TensorId>() : attribute.tensors)
            add({displayText(attribute.name), {}, tensor}, tensor);
    }
    m_picker->setCurrentIndex(static_cast<int>(std::min(best, maxChoices - 1)));
}

void TensorPanel::followSelection()
{
    m_job.cancel();
    m_found.reset();
    m_choices.clear();
    m_picker->clear();
    m_isStale = !isVisible();
    const Selection& selection = m_document.selection();
    if (const SnapshotPtr& model = m_document.model(); model && !m_isStale) {
        const TensorSite* site = selection.tensor ? model->siteOf(selection.tensor) : nullptr;
        if (site != nullptr && site->role == TensorRole::SparseIndices)
            m_choices.push_back({tr("%1 (indices)").arg(displayText(site->name)), {}, selection.tensor});
        else if (selection.value)
            m_choices.push_back({displayText(model->values[selection.value].name), selection.value});
        else if (site != nullptr)
            m_choices.push_back({displayText(site->name), {}, selection.tensor});
        else if (selection.node)
            addChoices(*model, model->nodes[selection.node]);
    }
    m_picker->setVisible(m_choices.size() > 1);
    if (!m_choices.empty())
        return load();
    m_viewer->showNothing(selection.node ? tr("This node reads no weights") : tr("No tensor is selected"),
        tr("Select a weight, a constant or a node that has one to see its values."));
}

Result<std::optional<TensorPanel::Found>> TensorPanel::find(
    const SnapshotPtr& model, const FoldPtr& fold, const Choice& choice, const Task& task)
{
    if (!choice.value)
        return Found{{choice.label, model->tensors[choice.tensor].tensor, {}, model}};
    const bool isComputed = !isStored(*model, choice.value);
    if (isComputed && !findConstantValues(*model)[choice.value])
        return std::nullopt;

    Found found{{choice.label, TRY(constantValue(*model, choice.value, task)), {}, model},
        dequantizedValue(*model, choice.value)};
    if (const SparseTensor* sparse = sparseTensorOf(*model, choice.value))
        found.tensor.note = tr("sparse, %1 stored").arg(countText(model->tensors[sparse->values].tensor.count()));
    else if (isComputed)
        found.tensor.note = tr("computed from constants");
    if (fold && fold->result.model == model)
        std::tie(found.source, found.isRearranged) = sourceOf(*fold, choice.value);
    return found;
}

void TensorPanel::load()
{
    const Choice& choice = m_choices[std::max(m_picker->currentIndex(), 0)];
    const SnapshotPtr& model = m_document.model();
    // What was shown stays only for the moment that a stored tensor takes.
    if (choice.value && !isStored(*model, choice.value))
        m_viewer->showNothing(tr("Computing…"));
    m_job.start(std::bind_front(find, model, m_document.fold(), choice), [this](Result<std::optional<Found>> found) {
        m_found = found.value_or(std::nullopt);
        if (!found)
            m_viewer->showNothing(tr("The value cannot be shown"), toQString(found.error().message));
        else if (!m_found)
            m_viewer->showNothing(tr("This value is not constant"), tr("It exists only while the model runs."));
        present();
    });
}

void TensorPanel::present()
{
    if (!m_found)
        return;
    m_dequantize->setVisible(m_found->dequantized.has_value());
    m_withSource->setVisible(m_found->source.has_value());
    ShownTensor shown = m_found->tensor;
    if (m_found->dequantized && m_dequantize->isChecked()) {
        shown.note = tr("dequantized from %1").arg(displayText(nameOf(shown.tensor.type)));
        shown.tensor = *m_found->dequantized;
        m_viewer->showTensor(shown);
    } else if (m_found->source && m_withSource->isChecked()) {
        // A fold is meant to change values, so a difference is no fault here.
        if (m_found->isRearranged)
            m_viewer->showSideBySide(*m_found->source, shown);
        else
            m_viewer->showPair(*m_found->source, shown);
        m_viewer->setSummary(tr("What the fold read, and what it made"));
    } else {
        m_viewer->showTensor(shown);
    }
}

} // namespace onnxlens::gui
