#include "core/base/json_writer.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace playbench {
namespace {

constexpr std::size_t pieceSize = 1U << 16U;
constexpr std::size_t mostKeysOnALine = 4;

class JsonWriter {
public:
    JsonWriter(JsonStyle style, const Sink& sink) : m_style(style), m_sink(sink) {}

    void writeAll(const Field& field)
    {
        write(field, m_style == JsonStyle::Document);
        if (m_style == JsonStyle::Document) {
            m_text += '\n';
        }
        flush();
    }

private:
    /// With `mayBreak` false the field stays on one line.
    void write(const Field& field, bool mayBreak)
    {
        switch (field.type->shape) {
        case Shape::Flag:
            m_text += field.number() != 0 ? "true" : "false";
            break;
        case Shape::Integer:
        case Shape::Real:
            writeNumber(field.number());
            break;
        case Shape::Choice:
            writePlainString(field.type->choices[static_cast<std::size_t>(field.number())].key);
            break;
        case Shape::Text:
            writeText(field.text());
            break;
        case Shape::Optional:
            if (field.size() == 0) {
                m_text += "null";
            } else {
                write(field.item(0), mayBreak);
            }
            break;
        case Shape::Record:
            writeRecord(field, mayBreak && (m_depth == 0 || isTall(*field.type)));
            break;
        default:
            writeItems(field, mayBreak && isTall(*field.type));
        }
    }

    static bool isTall(const Type& type)
    {
        if (type.shape == Shape::Record) {
            return type.rows.size() > mostKeysOnALine ||
                   std::ranges::any_of(type.rows, [](const Row& row) { return isTall(*row.type); });
        }
        const bool isList = type.shape == Shape::List || type.shape == Shape::Stream;
        return isList && type.item->shape >= Shape::Text;
    }

    void writeNumber(double number)
    {
        constexpr double largestExactInteger = 0x1p53;
        std::array<char, 32> digits{};
        char* end = digits.data();
        if (!std::isfinite(number)) {
            m_text += "null";
        } else if (std::abs(number) < largestExactInteger && number == std::floor(number)) {
            end = fmt::format_to(end, FMT_COMPILE("{}"), static_cast<std::int64_t>(number));
        } else {
            end = fmt::format_to(end, FMT_COMPILE("{}"), number);
        }
        m_text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    }

    void writePlainString(std::string_view text)
    {
        m_text += '"';
        m_text += text;
        m_text += '"';
    }

    void writeText(const std::string& text)
    {
        if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
            writePlainString(text);
        } else {
            m_text += toJsonString(text);
        }
    }

    void writeRecord(const Field& record, bool breaks)
    {
        bool isFirst = true;
        open('{');
        for (const Row& row : record.type->rows) {
            const Field member = record.member(row);
            const bool isUnset = row.type->shape == Shape::Optional && member.size() == 0 &&
                                 row.type->size(row.member(record.type->defaults)) == 0;
            if (!isUnset) {
                separate(isFirst, breaks);
                writePlainString(row.key);
                m_text += ": ";
                write(member, breaks);
            }
        }
        close('}', breaks && !isFirst);
    }

    void writeItems(const Field& list, bool breaks)
    {
        bool isFirst = true;
        const auto writeItem = [&](const void* item) {
            separate(isFirst, breaks);
            write({list.type->item, list.row, item}, false);
            return m_text.size() < pieceSize ? m_isWanted : flush();
        };
        open('[');
        if (list.type->shape == Shape::Stream) {
            list.type->forEach(list.data, writeItem);
        } else {
            for (std::size_t i = 0; i < list.size() && m_isWanted; ++i) {
                writeItem(list.item(i).data);
            }
        }
        close(']', breaks && !isFirst);
    }

    void open(char bracket)
    {
        m_text += bracket;
        ++m_depth;
    }

    void close(char bracket, bool breaks)
    {
        --m_depth;
        if (breaks) {
            breakLine();
        }
        m_text += bracket;
    }

    void separate(bool& isFirst, bool breaks)
    {
        if (!std::exchange(isFirst, false)) {
            m_text += breaks ? "," : ", ";
        }
        if (breaks) {
            breakLine();
        }
    }

    void breakLine()
    {
        m_text += '\n';
        m_text.append(2 * m_depth, ' ');
    }

    bool flush()
    {
        m_isWanted = m_isWanted && m_sink(m_text);
        m_text.clear();
        return m_isWanted;
    }

    JsonStyle m_style;
    const Sink& m_sink;
    std::string m_text;
    std::size_t m_depth = 0;
    bool m_isWanted = true;
};

} // namespace

void writeJson(const Field& field, JsonStyle style, const Sink& sink)
{
    JsonWriter(style, sink).writeAll(field);
}

std::string toJson(const Field& field, JsonStyle style)
{
    std::string text;
    writeJson(field, style, [&text](std::string_view bytes) {
        text += bytes;
        return true;
    });
    return text;
}

std::string toJson(const Value& value, JsonStyle style)
{
    return toJson(whole(value), style);
}

std::string toJsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace playbench
