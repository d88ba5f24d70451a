#include "gui/details/details_writer.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/graph/palette.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace onnxlens::gui {

namespace {

using namespace Qt::StringLiterals;

constexpr double widestLabel = 90;
constexpr double labelGap = 12;

QTextCharFormat ink(const QColor& colour, const QFont& font = QGuiApplication::font())
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

QFont smallFont()
{
    QFont font = headingFont(0.92);
    font.setWeight(QFont::Normal);
    return font;
}

/// The specification is hard-wrapped Markdown whose lines are often indented for no reason.
QString unindented(const std::string& text)
{
    QStringList lines = QString::fromStdString(text).split(u'\n');
    bool isInCode = false;
    for (QString& line : lines) {
        const bool isFence = line.trimmed().startsWith(u"```");
        if (!isInCode || isFence)
            line = line.trimmed();
        isInCode ^= isFence;
    }
    return lines.join(u'\n').trimmed();
}

class DetailsWriter {
    Q_DECLARE_TR_FUNCTIONS(DetailsWriter)

public:
    explicit DetailsWriter(QTextDocument& document) : m_cursor(&document) {}

    std::vector<DetailLink> write(const Details& details) &&
    {
        m_cursor.beginEditBlock();
        if (details.category)
            m_cursor.insertText(u"● "_s, ink(colourOf(*details.category), headingFont(1.25)));
        m_cursor.insertText(toQString(details.title), ink(theme().text, headingFont(1.25)));
        if (const QString subtitle = toQString(details.subtitle); !subtitle.isEmpty())
            addParagraph(subtitle, ink(theme().mutedText), 2);
        for (const DetailSection& section : details.sections)
            addSection(section);
        if (details.documentation)
            addDocumentation(*details.documentation);
        m_cursor.endEditBlock();
        return std::move(m_links);
    }

private:
    void addParagraph(const QString& text, const QTextCharFormat& format, double spaceAbove)
    {
        QTextBlockFormat block;
        block.setTopMargin(spaceAbove);
        // A table leaves an empty block behind it.
        if (m_cursor.block().length() > 1)
            m_cursor.insertBlock(block, format);
        else
            m_cursor.setBlockFormat(block);
        m_cursor.insertText(text, format);
    }

    void addHeading(const QString& text) { addParagraph(text, ink(theme().text, headingFont()), 14); }

    QTextCharFormat linkTo(const DetailLink& link)
    {
        QTextCharFormat format = ink(theme().accent);
        format.setAnchor(true);
        format.setAnchorHref(QString::number(m_links.size()));
        m_links.push_back(link);
        return format;
    }

    void addSection(const DetailSection& section)
    {
        if (!section.title.empty())
            addHeading(toQString(section.title));
        const QFontMetricsF metrics(QGuiApplication::font());
        double labelWidth = 0;
        for (const Detail& detail : section.details)
            labelWidth = std::max(labelWidth, metrics.horizontalAdvance(toQString(detail.label)));
        labelWidth = labelWidth > 0 ? std::min(widestLabel, std::ceil(labelWidth) + 1) + labelGap : 0;

        QTextTableFormat format;
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(0);
        // The margin of a block that follows a table has no effect.
        format.setBottomMargin(section.omitted > 0 ? 4 : 16);
        format.setTopMargin(section.title.empty() ? 6 : 0);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        format.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, labelWidth), QTextLength()});
        QTextTable* table = m_cursor.insertTable(static_cast<int>(section.details.size()), 2, format);
        for (const auto& [row, detail] : std::views::enumerate(section.details))
            addDetail(*table, static_cast<int>(row), detail);
        m_cursor.movePosition(QTextCursor::End);
        if (section.omitted > 0)
            addParagraph(tr("%n more…", nullptr, static_cast<int>(section.omitted)), linkTo({}), 4);
    }

    void addDetail(const QTextTable& table, int row, const Detail& detail)
    {
        for (const int column : {0, 1}) {
            QTextTableCellFormat cell;
            cell.setTopPadding(5);
            cell.setRightPadding(column == 0 && !detail.label.empty() ? labelGap : 0);
            table.cellAt(row, column).setFormat(cell);
        }
        QTextCursor cursor = table.cellAt(row, 1).firstCursorPosition();
        const auto addLine = [&](const Message& text, const QTextCharFormat& format) {
            if (text.empty())
                return;
            if (!cursor.atBlockStart())
                cursor.insertBlock(QTextBlockFormat(), format);
            cursor.insertText(toQString(text), format);
        };
        addLine(detail.text, detail.link ? linkTo(detail.link) : ink(theme().text));
        for (const Message& note : detail.notes)
            addLine(note, ink(theme().mutedText, smallFont()));
        addLine(detail.warning, ink(theme().warning, smallFont()));

        cursor = table.cellAt(row, 0).firstCursorPosition();

        cursor.insertText(toQString(detail.label), ink(theme().mutedText));
    }

    void addEntries(const QString& title, const std::vector<OperatorDoc::Entry>& entries)
    {
        if (!entries.empty())
            addParagraph(title, ink(theme().mutedText, headingFont(0.92)), 12);
        for (const OperatorDoc::Entry& entry : entries) {
            addParagraph(displayText(entry.name), ink(theme().text, headingFont(0.92)), 6);
            const QString type = displayText(entry.type);
            m_cursor.insertText(u"  "_s + (entry.isOptional ? tr("%1, optional").arg(type) : type),
                ink(theme().mutedText, smallFont()));
            addParagraph(QString::fromStdString(entry.description).simplified().remove(u'`'),
                ink(theme().mutedText, smallFont()), 0);
        }
    }

    void addDocumentation(const OperatorDoc& doc)
    {
        addHeading(tr("Documentation"));
        m_cursor.insertText(u"  "_s + tr("since opset %1").arg(doc.sinceVersion), ink(theme().mutedText, smallFont()));
        QTextDocument summary;
        summary.setMarkdown(
            unindented(doc.summary), {QTextDocument::MarkdownDialectCommonMark | QTextDocument::MarkdownNoHTML});
        for (QTextBlock block = summary.begin(); block.isValid(); block = block.next()) {
            const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
            QFont font = smallFont();
            if (isCode)
                font.setFamilies(monospaceFont().families());
            if (!block.text().isEmpty())
                addParagraph(
                    (block.textList() ? u"• "_s : QString()) + block.text(), ink(theme().text, font), isCode ? 1 : 6);
        }
        addEntries(tr("Attributes"), doc.attributes);
        addEntries(tr("Inputs"), doc.inputs);
        addEntries(tr("Outputs"), doc.outputs);
        addEntries(tr("Types"), doc.typeConstraints);
    }

    QTextCursor m_cursor;
    std::vector<DetailLink> m_links;
};

} // namespace

std::vector<DetailLink> writeDetails(QTextDocument& document, const Details& details)
{
    document.clear();
    return DetailsWriter(document).write(details);
}

} // namespace onnxlens::gui
