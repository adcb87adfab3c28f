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

private:
    void cell(std::string_view text);
    void cell(double number);
    bool endRow();
    void separate();
    void flush();

    const Sink& m_sink;
    std::string m_text;
    bool m_isInRow = false;
    bool m_isWanted = true;
};

} // namespace playbench
