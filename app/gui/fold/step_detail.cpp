#include "gui/fold/step_detail.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/fold/marks.h"
#include "gui/fold/origin_list.h"
#include "gui/fold/piece_pane.h"
#include "gui/tensor/tensor_viewer.h"

#include <QtWidgets>

namespace onnxlens::gui {
namespace {

using namespace Qt::StringLiterals;

std::vector<StepTensor> storedOperands(const Snapshot& model, const Node& node)
{
    std::vector<StepTensor> operands;
    for (const ValueId input : node.inputs) {
        if (const std::optional<Tensor> tensor = model.contains(input) ? model.storedValue(input) : std::nullopt)
            operands.push_back({input, *tensor});
    }
    return operands;
}

QString listTensors(const std::vector<StepTensor>& tensors)
{
    constexpr std::size_t listedAtMost = 3;
    QStringList lines;
    for (const StepTensor& constant : tensors | std::views::take(listedAtMost))
        lines.append(typeText(constant.tensor) + u" · "_s + bytesText(constant.tensor.byteCount()));
    if (tensors.size() > listedAtMost)
        lines.append(u"…"_s);
    return lines.join(u'\n');
}

std::optional<Agreement> agreementOf(const ValueCheck& check)
{
    return check.comparison && check.mark != Mark::NotCheckable ? std::optional(check.comparison->agreement)
                                                                : std::nullopt;
}

} // namespace

Selection subjectOf(const FoldResult& fold, const JournalEntry& entry)
{
    if (entry.section == JournalSection::Skipped)
        return Selection::ofNode(fold.journal.skipped[entry.index].node);
    if (entry.section == JournalSection::Corrections)
        return {.value = fold.journal.corrections[entry.index].value};
    const FoldStep& step = fold.journal.steps[entry.index];
    if (step.subject)
        return Selection::ofNode(step.subject);
    if (!step.removed.empty())
        return Selection::ofNode(step.removed.front());
    return {.value = step.inputs.empty() ? ValueId() : step.inputs.front().value};
}

StepDetail::StepDetail(FoldReview& review)
    : m_review(review),
      m_veto(makeAction(this, "blocked", tr("&Veto"), Qt::Key_Delete)),
      m_overrule(makeAction(this, "force", {})),
      m_showInGraph(makeAction(this, "graph", tr("Show in &Graph"), Qt::CTRL | Qt::Key_J)),
      m_title(new ElidedLabel),
      m_mark(new IconLabel(20)),
      m_note(plainLabel()),
      m_before(new PiecePane),
      m_after(new PiecePane),
      m_origins(new OriginList(review)),
      m_viewer(new TensorViewer),
      m_mode(new SegmentedControl({tr("Step"), tr("Check")})),
      m_outputs(new QComboBox)
{
    m_veto->setToolTip(tr("Keep this node as it is, and fold again (Del)"));
    m_overrule->setObjectName("overrule");
    for (QAction* action : entryActions())
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_before->setObjectName("before");
    m_after->setObjectName("after");
    m_mode->action(BeforeAndAfter)
        ->setToolTip(tr("The value that went into the step, against the value that came out"));
    m_mode->action(AgainstRuntime)
        ->setToolTip(tr("What ONNX Runtime computes from the original, against the folded value"));
    m_outputs->setAccessibleName(tr("Value"));
    m_outputs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_outputs->setMinimumContentsLength(20);
    m_viewer->addControl(m_mode);

    auto* originCaption = new ElidedLabel;
    originCaption->setText(m_origins->accessibleName());
    m_originPane = captioned(originCaption, m_origins);
    auto* pieces = new QSplitter;
    for (QWidget* pane : {m_originPane, static_cast<QWidget*>(m_before), static_cast<QWidget*>(m_after)})
        pieces->addWidget(pane);
    pieces->setSizes({2800, 3600, 3600});
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(pieces);
    rows->addWidget(m_viewer);
    rows->setSizes({4400, 5600});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createHeader());
    layout->addWidget(rows, 1);

    connect(m_veto, &QAction::triggered, this, [this] {
        m_review.refold([node = step()->subject](FoldOptions& options) {
            options.keptNodes.insert(node);
            options.forcedNodes.erase(node);
        });
    });
    connect(m_overrule, &QAction::triggered, this, &StepDetail::overrule);
    connect(m_showInGraph, &QAction::triggered, this, &StepDetail::showInGraph);
    connect(m_outputs, &QComboBox::activated, this, &StepDetail::chooseOutput);
    connect(m_mode, &SegmentedControl::activated, this, &StepDetail::showTensors);
    connect(m_viewer, &TensorViewer::compared, this, [this] {
        // A step is meant to change values, so only the check may call a difference bad.
        if (m_mode->currentIndex() == BeforeAndAfter)
            m_viewer->setSummary(m_viewer->summary());
        else
            m_viewer->goToFault();
    });
    connect(m_origins, &OriginList::picked, this, [this] {
        m_mode->setCurrentIndex(BeforeAndAfter);
        showTensors();
    });
    connect(m_origins, &OriginList::stepRequested, this, &StepDetail::stepRequested);
    for (const PiecePane* pane : {m_before, m_after})
        connect(pane, &PiecePane::valueClicked, this, &StepDetail::chooseValue);
    connect(&review, &FoldReview::checksChanged, this, &StepDetail::noteChecks);
    connect(&review, &FoldReview::foldChanged, this, [this] { showEntry(std::nullopt); });
    showEntry(std::nullopt);
}

void StepDetail::showEntry(const std::optional<JournalEntry>& entry, ValueId value)
{
    m_entry = entry;
    m_outputs->clear();
    m_origins->setOrigins({});
    m_veto->setVisible(step() != nullptr && m_review.document().original()->contains(step()->subject));
    m_overrule->setVisible(false);
    m_showInGraph->setVisible(entry && !subjectOf(m_review.fold()->result, *entry).empty());
    m_mode->setCurrentIndex(BeforeAndAfter);
    m_mode->action(AgainstRuntime)->setEnabled(false);
    if (!entry) {
        // Lets go of the old model's tensors and files.
        for (PiecePane* pane : {m_before, m_after})
            pane->showWords({}, "minus", {}, {});
        return m_viewer->showNothing({});
    }
    switch (entry->section) {
    case JournalSection::Steps:
        showStep(value);
        break;
    case JournalSection::Skipped:
        showSkipped();
        break;
    case JournalSection::Corrections:
        showCorrection();
        break;
    }
    m_outputs->setVisible(m_outputs->count() > 1);
    m_originPane->setVisible(m_origins->topLevelItemCount() > 0);
    m_after->setVisible(step() != nullptr);
    m_viewer->setVisible(m_origins->topLevelItemCount() > 0 || m_outputs->count() > 0);
}

QWidget* StepDetail::createHeader()
{
    m_title->setObjectName("title");
    m_title->setFont(headingFont(1.1));
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // A steady height, so that nothing jumps while the user goes down the list.
    m_note->setFixedHeight(2 * m_note->fontMetrics().lineSpacing() + 2);
    auto* header = new QWidget;
    header->setBackgroundRole(QPalette::Base);
    header->setAutoFillBackground(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->setSpacing(6);
    for (QAction* action : entryActions())
        top->addWidget(pushButton(action));
    auto* grid = new QGridLayout(header);
    grid->setContentsMargins(12, 6, 10, 3);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(8);
    grid->setRowMinimumHeight(0, 28);
    grid->addWidget(m_mark, 0, 0);
    grid->addLayout(top, 0, 1);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(6);
    bottom->addWidget(m_note, 1);
    bottom->addWidget(m_outputs);
    grid->addLayout(bottom, 1, 1);
    return header;
}

void StepDetail::showStep(ValueId value)
{
    m_title->setText(toQString(step()->summary) + u"  ·  "_s + subjectText(*m_review.fold()->result.model, *step()));
    m_origins->setOrigins(m_review.trace().originsOf(m_entry->index));
    for (const StepTensor& output : step()->outputs)
        m_outputs->addItem(nameOf(output.value));
    showPieces();
    const auto asked = std::ranges::find(step()->outputs, value, &StepTensor::value);
    chooseOutput(value && asked != step()->outputs.end() ? asked - step()->outputs.begin()
                                                         : m_review.checks().worstOutputOf(m_entry->index));
}

void StepDetail::showSkipped()
{
    const SkippedNode& skipped = m_review.journal().skipped[m_entry->index];
    const SnapshotPtr& model = m_review.fold()->result.model;
    const Node& node = model->nodes[skipped.node];
    m_title->setText(displayText(model->label(node)));
    setNote(icon("blocked"), toQString(skipped.reason));
    const std::map<SkipCause, QString> remedies
        = {{SkipCause::Growth, tr("Fold Anyway")}, {SkipCause::Kept, tr("Lift the Veto")},
            {SkipCause::Quantized, tr("Fold Quantized Weights")}, {SkipCause::Overridable, tr("Freeze Initializers")}};
    if (remedies.contains(skipped.cause)) {
        m_overrule->setText(remedies.at(skipped.cause));
        m_overrule->setVisible(true);
    }
    const std::vector<StepTensor> operands = storedOperands(*model, node);
    m_before->showPiece(tr("Left as it is"), {model, node.graph, std::make_shared<Piece>(std::vector{node}, operands)},
        m_review.document().shapesOf(Side::Original));
    std::vector<Origin> origins;
    origins.reserve(operands.size());
    for (const StepTensor& operand : operands)
        origins.push_back({operand, m_review.trace().stepOf(operand.value)});
    m_origins->setOrigins(std::move(origins));
    chooseOutput(0);
}

void StepDetail::showCorrection()
{
    const Correction& correction = m_review.journal().corrections[m_entry->index];
    const SnapshotPtr& original = m_review.document().original();
    m_title->setText(nameOf(correction.value));
    setNote(icon("tag"), toQString(correction.description));
    if (const NodeId producer
        = original->contains(correction.value) ? original->producer(correction.value) : NodeId()) {
        const Node& node = original->nodes[producer];
        m_before->showPiece(tr("Computed by"), {original, node.graph, std::make_shared<Piece>(std::vector{node})},
            m_review.document().shapesOf(Side::Original));
    } else {
        m_before->showWords({}, "tag", m_title->text(), {});
    }
}

void StepDetail::showPieces()
{
    const FoldStep& shown = *step();
    const SnapshotPtr& model = m_review.fold()->result.model;
    const Document& document = m_review.document();
    const auto constantsText
        = [](const auto& tensors) { return tr("%n constant(s)", nullptr, static_cast<int>(tensors.size())); };
    if (shown.before.empty()) {
        m_before->showWords(tr("Before"), "tensor", constantsText(shown.inputs), listTensors(shown.inputs));
    } else {
        m_before->showPiece(tr("Before"), {model, shown.graph, std::make_shared<Piece>(shown.before, shown.inputs)},
            document.shapesOf(Side::Original), &Theme::removed);
    }
    if (!shown.after.empty()) {
        auto piece = std::make_shared<Piece>(shown.after, shown.outputs);
        piece->constants.append_range(shown.inputs);
        m_after->showPiece(tr("After"), {model, shown.graph, piece}, document.shapesOf(Side::Original), &Theme::added);
    } else if (!shown.outputs.empty()) {
        m_after->showWords(tr("After"), "tensor", constantsText(shown.outputs), listTensors(shown.outputs));
    } else if (shown.pass == Pass::Dead) {
        m_after->showWords(tr("After"), "minus", tr("Nothing"), tr("No output needs it."));
    } else {
        m_after->showWords(
            tr("After"), "edge", tr("Nothing"), tr("What used it now reads an equal value that was already there."));
    }
}

void StepDetail::chooseOutput(std::size_t output)
{
    m_outputs->setCurrentIndex(static_cast<int>(output));
    if (step() != nullptr && !step()->inputs.empty())
        m_origins->choose(step()->inputs[std::min(output, step()->inputs.size() - 1)].value);
    else if (const QSignalBlocker quiet(m_origins); m_origins->topLevelItemCount() > 0)
        m_origins->setCurrentItem(m_origins->topLevelItem(0));
    if (step() != nullptr)
        showCheck();
    showTensors();
}

void StepDetail::chooseValue(ValueId value)
{
    if (step() != nullptr) {
        if (const auto output = std::ranges::find(step()->outputs, value, &StepTensor::value);
            output != step()->outputs.end())
            return chooseOutput(output - step()->outputs.begin());
    }
    if (m_origins->choose(value))
        emit m_origins->picked();
}

void StepDetail::showCheck()
{
    const ValueCheck* result = check();
    m_isCheckShown = result != nullptr;
    const bool wasCompared = result != nullptr && result->reference && result->actual;
    m_mode->action(AgainstRuntime)->setEnabled(wasCompared);
    if (!wasCompared || result->mark == Mark::Different)
        m_mode->setCurrentIndex(wasCompared ? AgainstRuntime : BeforeAndAfter);
    if (step()->outputs.empty())
        return setNote(
            icon("minus"), tr("This step computed no value, so there is none to check. Verify tests the whole model."));
    if (result == nullptr)
        return setNote(icon("pending"),
            m_review.isChecking() ? tr("Waiting for the check against ONNX Runtime.") : tr("Not checked."));
    setNote(markIcon(result->mark),
        tr("%1. %2", "a mark, then its explanation").arg(markText(result->mark), toQString(result->note)),
        result->mark == Mark::Different ? Tone::Error : Tone::Info);
}

void StepDetail::showTensors()
{
    const SnapshotPtr& model = m_review.fold()->result.model;
    const ValueCheck* result = check();
    if (m_mode->currentIndex() == AgainstRuntime && result != nullptr)
        return m_viewer->showPair(
            {tr("ONNX Runtime"), *result->reference, {}, model}, {tr("Folded"), *result->actual, {}, model});

    const Origin* origin = m_origins->current();
    if (m_outputs->currentIndex() < 0 && origin == nullptr)
        return m_viewer->showNothing(tr("No values"), tr("This step changed only the graph."));
    if (m_outputs->currentIndex() < 0)
        return m_viewer->showTensor({nameOf(origin->constant.value), origin->constant.tensor, {}, model});
    const StepTensor& output = step()->outputs[m_outputs->currentIndex()];
    if (origin == nullptr) {
        m_viewer->showTensor({tr("After"), output.tensor, nameOf(output.value), model});
    } else {
        const ShownTensor before{tr("Before"), origin->constant.tensor, nameOf(origin->constant.value), model};
        const ShownTensor after{tr("After"), output.tensor, nameOf(output.value), model};
        if (canSubtract(before.tensor, after.tensor) && !movesElements(*step()))
            return m_viewer->showPair(before, after);
        m_viewer->showSideBySide(before, after);
    }
    if (result != nullptr)
        m_viewer->setSummary(tr("Check: %1").arg(markText(result->mark)), agreementOf(*result));
}

void StepDetail::noteChecks()
{
    if (step() == nullptr || (m_isCheckShown && check() != nullptr))
        return;
    showCheck();
    if (m_isCheckShown
        && (check()->mark == Mark::Different || !m_viewer->comparison() || !m_viewer->comparison()->isElementwise))
        showTensors();
}

void StepDetail::setNote(const QIcon& mark, const QString& text, Tone tone)
{
    m_mark->setIcon(mark);
    m_note->setForegroundRole(tone == Tone::Error ? QPalette::Text : QPalette::PlaceholderText);
    m_note->setText(text);
    m_note->setToolTip(plainToolTip(text));
}

void StepDetail::overrule()
{
    m_review.refold([skipped = m_review.journal().skipped[m_entry->index]](FoldOptions& options) {
        options.keptNodes.erase(skipped.node);
        if (skipped.cause == SkipCause::Growth)
            options.forcedNodes.insert(skipped.node);
        options.foldQuantized |= skipped.cause == SkipCause::Quantized;
        options.freezeInitializers |= skipped.cause == SkipCause::Overridable;
    });
}

void StepDetail::showInGraph()
{
    const Selection subject = subjectOf(m_review.fold()->result, *m_entry);
    Document& document = m_review.document();
    document.reveal(View::Graph);
    // Selecting afresh makes the graph go there even if it was selected already.
    document.select({}, this);
    document.select(subject, this);
}

const FoldStep* StepDetail::step() const
{
    return m_entry && m_entry->section == JournalSection::Steps ? &m_review.journal().steps[m_entry->index] : nullptr;
}

const ValueCheck* StepDetail::check() const
{
    return step() != nullptr && m_outputs->currentIndex() >= 0
        ? m_review.checks().checkOf(m_entry->index, m_outputs->currentIndex())
        : nullptr;
}

QString StepDetail::nameOf(ValueId value) const
{
    return value ? displayText(m_review.fold()->result.model->values[value].name) : QString();
}

} // namespace onnxlens::gui
