#include "views/cqb/area_selection.h"

#include "core/catalog/read_document.h"
#include "views/common/clipboard.h"

namespace playbench::cqb {
namespace {

constexpr const char* areaPath = "map";

} // namespace

AreaSelection::AreaSelection(Playback& playback, Commands& commands) : m_playback(playback)
{
    addClipboardCommands(commands, {.copy = [this] { return Value::of(copyRegion(m_playback.source(), *m_region)); },
                                    .erase = [this] { erase(); },
                                    .paste = [this](const std::string& json) { paste(json); }});
    commands.add({"edit.selectAll", tr("Select the Whole Map"), {}, QKeySequence::SelectAll}, [this] {
        Q_EMIT toolWanted();
        select({Int2(0), glm::max(mapSize(m_playback.source()) - 1, 0)});
    });
    const auto enable = [this, cut = commands.find("edit.cut"), copy = commands.find("edit.copy")] {
        cut->setEnabled(m_region.has_value());
        copy->setEnabled(m_region.has_value());
    };
    enable();
    connect(this, &AreaSelection::changed, this, enable);
    connect(&playback.document(), &OpenDocument::selectionChanged, this, [this] {
        if (m_playback.document().selection() != areaPath) {
            m_region.reset();
            m_floating.reset();
            Q_EMIT changed();
        }
    });
}

void AreaSelection::hold(const std::optional<Region>& region, std::optional<Document> floating)
{
    m_playback.document().select({});
    m_region = region;
    m_floating = std::move(floating);
    m_playback.document().select(areaPath);
    Q_EMIT changed();
}

void AreaSelection::select(const Region& region)
{
    hold(region, std::nullopt);
}

void AreaSelection::erase()
{
    m_playback.document().change<Document>(tr("Erase Area"), [this](Document& next) { eraseRegion(next, *m_region); });
    m_playback.document().select({});
}

void AreaSelection::paste(const std::string& json)
{
    const Result<Value> clip = readDocument(json);
    if (!clip || &clip->type() != &typeOf<Document>() || mapSize(clip->as<Document>()).x == 0) {
        Q_EMIT m_playback.document().refused(
            tr("The clipboard holds no part of a floor plan. Select one with the Area tool, and copy it."));
        return;
    }
    Q_EMIT toolWanted();
    hold(std::nullopt, clip->as<Document>());
}

} // namespace playbench::cqb
