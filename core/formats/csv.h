#pragma once

#include "core/base/json_writer.h"

namespace playbench {

/// Comma-separated UTF-8. Text that a spreadsheet would take for a formula gets an apostrophe in front.
class CsvWriter {
public:
    explicit CsvWriter(const Sink& sink) : m_sink(sink) {}
    CsvWriter(const CsvWriter&) = delete;
    CsvWriter& operator=(const CsvWriter&) = delete;
    ~CsvWriter() { flush(); }

    /// False once the sink wants no more.
    template <typename... Cells> bool row(const Cells&... cells)
    {
        (cell(cells), ...);
        return endRow();
    }

    void cell(std::string_view text);
    void cell(double number);
    /// A list or a struct goes into one cell as JSON, and an unset value leaves the cell empty.
    void cell(const Field& field);
    bool endRow();

private:
    void separate();
    void flush();

    const Sink& m_sink;
    std::string m_text;
    bool m_isInRow = false;
    bool m_isWanted = true;
};

/// A list of described structs: their keys, then a line for each item.
void writeCsv(const Field& list, const Sink& sink);

} // namespace playbench
