#include "layout/search.h"

#include "base/text.h"
#include "base/typed_text.h"
#include "layout/labels.h"

#include <algorithm>
#include <cstring>

namespace onnxlens {

namespace {

constexpr std::size_t mostListElements = 16;

void appendFolded(std::string& out, std::string_view text)
{
    // Nearly all names are plain.
    const bool isPlain = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
    out += lowerCased(isPlain ? std::string(text) : inAscii(text));
}

/// So that a pasted "perm = [0, 2, 1]" or "(1, 768)" is one word, as the index has it.
std::string withListsJoined(std::string_view query)
{
    std::string out;
    int depth = 0;
    bool isQuoted = false;
    for (const char c : query) {
        isQuoted ^= c == '"';
        depth += isQuoted ? 0 : c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0;
        if (!isQuoted && c == '=' && out.ends_with(' '))
            out.pop_back();
        if (isQuoted || c != ' ' || !(out.ends_with('=') || (depth > 0 && out.ends_with(','))))
            out += c;
    }
    return out;
}

struct Word {
    /// Any of these will do.
    std::vector<std::string> spellings;
    /// The first as a whole field.
    std::string whole;
};

Word wordOf(std::string_view text, bool isQuoted)
{
    std::string plain;
    appendFolded(plain, text);
    Word word{{plain}, '\n' + plain + '\n'};
    if (plain.contains(',') && !plain.contains('=')) {
        std::erase_if(plain, [](char c) { return std::string_view("[]() ").contains(c); });
        std::ranges::replace(plain, ',', 'x');
        word.spellings.push_back(plain);
    }
    for (std::string& spelling : word.spellings | std::views::take(isQuoted ? 2 : 0))
        spelling = '\n' + spelling + '\n';
    return word;
}

std::vector<Word> wordsOf(std::string_view query)
{
    std::vector<Word> words;
    for (std::size_t start = 0; (start = query.find_first_not_of(' ', start)) != std::string_view::npos;) {
        const bool isQuoted = query[start] == '"';
        start += isQuoted ? 1 : 0;
        const std::size_t end = std::min(query.find(isQuoted ? '"' : ' ', start), query.size());
        // While the closing quote is still to be typed, part of a name is enough.
        if (end > start)
            words.push_back(wordOf(query.substr(start, end - start), isQuoted && end < query.size()));
        start = end + 1;
    }
    return words;
}

bool holds(std::string_view text, const std::string& part)
{
    return memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
}

} // namespace

void SearchIndex::addField(std::string_view text)
{
    m_text += '\n';
    appendFolded(m_text, text);
}

void SearchIndex::finishEntry(Hit hit)
{
    m_text += '\n';
    m_entries.push_back(hit);
    m_ends.push_back(m_text.size());
}

void SearchIndex::addNode(const Snapshot& model, NodeId id)
{
    const Node& node = model.nodes[id];
    addField(node.name);
    addField(node.opType);
    addField(node.domain);
    for (const Attribute& attribute : node.attributes) {
        std::string text = attributeText(model, attribute, mostListElements);
        std::erase_if(text, [](char c) { return c == ' ' || c == '"'; });
        addField(attribute.name + '=' + text);
    }
    finishEntry({HitKind::Node, {.node = id}});
}

void SearchIndex::addValue(const Snapshot& model, const Inference* shapes, ValueId value)
{
    addField(model.values[value].name);
    const TensorId stored = model.storedTensor(value);
    if (stored) {
        addField(nameOf(model.tensors[stored].tensor.type));
        addField(formatShape(model.tensors[stored].tensor.shape));
    } else if (shapes) {
        addField(formatElementType(shapes->type(value)));
        addField(formatShape(shapes->type(value)));
    }
    finishEntry({stored || model.sparseInitializer(value) ? HitKind::Weight : HitKind::Value, {.value = value}});
}

Result<SearchIndex> SearchIndex::build(const Snapshot& model, const Inference* shapes, const Task& task)
{
    SearchIndex index;
    for (const GraphId graph : model.liveGraphs()) {
        for (const NodeId node : model.graphs[graph].nodes) {
            TRY(task.proceed());
            index.addNode(model, node);
        }
    }
    for (const ValueId value : model.values.ids()) {
        TRY(task.proceed());
        if (model.contains(value))
            index.addValue(model, shapes, value);
    }
    return index;
}

std::vector<Hit> SearchIndex::find(std::string_view query, HitFilter filter) const
{
    const std::vector<Word> words = wordsOf(withListsJoined(inAscii(query)));
    std::array<std::vector<Hit>, 2 * std::tuple_size_v<HitFilter>> byRank;
    for (std::size_t entry = 0, start = 0; entry < m_entries.size() && !words.empty(); start = m_ends[entry++]) {
        const auto kind = static_cast<std::size_t>(m_entries[entry].kind);
        const std::string_view text = std::string_view(m_text).substr(start, m_ends[entry] - start);
        const auto isIn = [&](const std::string& part) { return holds(text, part); };
        if (filter[kind]
            && std::ranges::all_of(words, [&](const Word& word) { return std::ranges::any_of(word.spellings, isIn); }))
            byRank[kind + (std::ranges::any_of(words, isIn, &Word::whole) ? 0 : filter.size())].push_back(
                m_entries[entry]);
    }
    return byRank | std::views::join | std::ranges::to<std::vector>();
}

} // namespace onnxlens
