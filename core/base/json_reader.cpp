#include "core/base/json_reader.h"

#include "core/base/json_events.h"
#include "core/base/json_writer.h"
#include "core/base/path.h"
#include "core/base/refusals.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

namespace playbench {
namespace {

constexpr std::size_t longestQuote = 60;
constexpr std::size_t mostRowsInARecord = 128;

std::string describeEvent(const JsonEvent& event)
{
    switch (event.kind) {
    case JsonEvent::Kind::Flag:
        return event.number != 0 ? "true" : "false";
    case JsonEvent::Kind::Number:
        return fmt::format("{}", event.number);
    case JsonEvent::Kind::Text:
        return toJsonString(event.text.substr(0, longestQuote));
    case JsonEvent::Kind::Object:
        return "an object";
    case JsonEvent::Kind::List:
        return "a list";
    default:
        return "null";
    }
}

JsonEvent::Kind openingEvent(Shape shape)
{
    switch (shape) {
    case Shape::Flag:
        return JsonEvent::Kind::Flag;
    case Shape::Integer:
    case Shape::Real:
        return JsonEvent::Kind::Number;
    case Shape::Choice:
    case Shape::Text:
        return JsonEvent::Kind::Text;
    case Shape::Record:
        return JsonEvent::Kind::Object;
    default:
        return JsonEvent::Kind::List;
    }
}

Status mismatch(const Type& type, const JsonEvent& event)
{
    return fail(fmt::format("expected {}, found {}", expectation(type), describeEvent(event)));
}

Status storeScalar(const Slot& slot, const JsonEvent& event)
{
    const Type& type = *slot.type;
    if (type.shape == Shape::Text) {
        *static_cast<std::string*>(slot.data) = event.text;
        return {};
    }
    double number = event.number;
    if (type.shape == Shape::Choice) {
        const auto found = std::ranges::find_if(type.choices, [&](const Choice& c) { return event.text == c.key; });
        if (found == type.choices.end()) {
            return mismatch(type, event);
        }
        number = static_cast<double>(found - type.choices.begin());
    } else if (type.shape != Shape::Flag) {
        if (Status inRange = checkNumber(type, *slot.row, number); !inRange) {
            return inRange;
        }
    }
    type.setNumber(slot.data, number);
    return {};
}

/// Stores events straight into the struct that they describe.
class JsonReader {
public:
    explicit JsonReader(const Slot& root) : m_root(root) {}

    Status take(const JsonEvent& event)
    {
        if (event.kind == JsonEvent::Kind::Key) {
            return takeKey(event.text);
        }
        if (event.kind == JsonEvent::Kind::End) {
            return takeEnd();
        }
        return nextSlot().and_then([&](const Slot& slot) { return takeValue(slot, event); });
    }

    [[nodiscard]] std::string path() const
    {
        std::string text;
        for (const Level& level : m_levels) {
            if (level.row != nullptr) {
                text = joinPath(text, level.row->key);
            } else if (level.count > 0) {
                text = itemPath(text, level.count - 1);
            }
        }
        return text;
    }

private:
    /// An object or a list that is still open.
    struct Level {
        Slot slot;
        const Row* row = nullptr;
        std::size_t count = 0;
        std::bitset<mostRowsInARecord> seenRows;
    };

    Status takeKey(std::string_view key)
    {
        Level& level = m_levels.back();
        const Type& record = *level.slot.type;
        level.row = record.findRow(key);
        if (level.row == nullptr) {
            return failAt(std::string(key.substr(0, longestQuote)), unknownKey(record, key));
        }
        const auto index = static_cast<std::size_t>(level.row - record.rows.data());
        assert(index < mostRowsInARecord);
        if (level.seenRows[index]) {
            return fail("this key is given twice");
        }
        level.seenRows[index] = true;
        return {};
    }

    Status takeEnd()
    {
        const Level level = m_levels.back();
        m_levels.pop_back();
        const Type& type = *level.slot.type;
        if (type.shape == Shape::Tuple && level.count != type.size(level.slot.data)) {
            return fail(fmt::format("expected {}, found {}", expectation(type), level.count));
        }
        return {};
    }

    Result<Slot> nextSlot()
    {
        if (m_levels.empty()) {
            return m_root;
        }
        Level& level = m_levels.back();
        const Type& type = *level.slot.type;
        if (type.shape == Shape::Record) {
            return level.slot.member(*level.row);
        }
        if (type.shape == Shape::Tuple && level.count == type.size(level.slot.data)) {
            level.count = 0;
            return fail(fmt::format("expected {}, found more", expectation(type)));
        }
        if (type.shape == Shape::List) {
            if (const Status fits = checkItemCount(*level.slot.row, level.count + 1); !fits) {
                level.count = 0;
                return fail(fits.error());
            }
            type.resize(level.slot.data, level.count + 1);
        }
        return level.slot.item(level.count++);
    }

    Status takeValue(Slot slot, const JsonEvent& event)
    {
        const Type& declared = *slot.type;
        if (declared.shape == Shape::Optional) {
            declared.resize(slot.data, 0);
            if (event.kind == JsonEvent::Kind::Null) {
                return {};
            }
            declared.resize(slot.data, 1);
            slot = slot.item(0);
        }
        if (event.kind != openingEvent(slot.type->shape)) {
            return mismatch(declared, event);
        }
        if (slot.type->isScalar()) {
            // A document's kind and version were checked when its type was chosen.
            return slot.row->isConstant ? Status() : storeScalar(slot, event);
        }
        if (slot.type->shape == Shape::List) {
            slot.type->resize(slot.data, 0);
        }
        m_levels.push_back({slot});
        return {};
    }

    Slot m_root;
    std::vector<Level> m_levels;
};

} // namespace

Status readJsonInto(const Slot& slot, std::string_view json)
{
    slot.type->assign(slot.data, slot.type->defaults);
    JsonReader reader(slot);
    Status status;
    const Result<int> line = scanJson(json, [&](const JsonEvent& event) {
        status = reader.take(event);
        return status.has_value();
    });
    if (!line) {
        return fail(line.error());
    }
    return status.map_error([&](const Error& error) {
        return Error{.cause = error.cause, .path = joinPath(reader.path(), error.path), .line = *line};
    });
}

Result<Value> readJson(const Type& type, std::string_view json)
{
    const std::shared_ptr<void> data = type.copy(type.defaults);
    if (const Status read = readJsonInto({&type, nullptr, data.get()}, json); !read) {
        return fail(read.error());
    }
    Value value(type, data);
    if (Status valid = validate(value); !valid) {
        valid.error().line = lineOfPath(json, valid.error().path);
        return fail(valid.error());
    }
    return value;
}

} // namespace playbench
