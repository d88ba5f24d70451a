#pragma once

// All that the command line prints goes through here, so that a model's text cannot act on the terminal.

#include "base/message.h"

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace onnxlens::cli {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become U+FFFD, and a number that is not finite becomes null.
void printJson(const Json& object);
/// The same as text, by default on one line.
std::string textOf(const Json& json, int indent = -1);
void printLine(std::string_view text = {});
/// To standard error.
void printError(std::string_view text);

/// Redraws the progress bar, if standard error is a terminal. Any other output removes it. Safe from any thread.
void showProgress(const Message& stage, double fraction);
void hideProgress();

/// Rows in aligned columns.
class TextTable {
public:
    /// A heading that starts with '>' is that of a right-aligned column. With all headings empty, none is printed.
    explicit TextTable(const std::vector<std::string>& headings);

    void addRow(std::vector<std::string> cells);
    void print() const;

private:
    std::vector<bool> m_isRightAligned;
    std::vector<std::vector<std::string>> m_rows;
};

} // namespace onnxlens::cli
