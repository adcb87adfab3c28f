#include "views/splat/arena/traced_arena.h"

#include "views/common/theme.h"
#include "views/splat/pictures.h"

#include <QPainter>
#include <QWidget>

namespace playbench::splat {
namespace {

/// A strip of text along the top or the foot.
void paintStrip(QPainter& painter, const QRect& view, Qt::Alignment edge, const QString& text, const QColor& colour)
{
    const QMargins padding(8, 4, 8, 4);
    const QRect area = painter.boundingRect(view - padding, static_cast<int>(edge) | Qt::TextWordWrap, text);
    painter.fillRect(QRect(0, area.top() - padding.top(), view.width(), (area + padding).height()), theme().window);
    painter.setPen(colour);
    painter.drawText(area, Qt::TextWordWrap, text);
}

} // namespace

TracedArena::TracedArena(QWidget& widget, const ArenaScene& scene, const SplatPlayback& playback,
                         const OrbitCamera& camera, const QString& reason)
    : QObject(&widget),
      m_widget(widget),
      m_scene(scene),
      m_playback(playback),
      m_camera(camera),
      m_notice(tr("%1 The arena is drawn simply instead, without gloss, walks or decals.").arg(reason))
{
    widget.setAccessibleName(widget.accessibleName() + ". " + m_notice);
    connect(&scene, &ArenaScene::changed, this, [this] { m_widget.update(); });
    refresh();
}

TracedArena::Tracing TracedArena::Tracing::of(const Outlook& outlook, bool isCoarse, const LatestJob::Control& control)
{
    Tracing tracing{outlook, isCoarse, outlook.size / (isCoarse ? 4 : 1)};
    for (int y = 0; y < tracing.size.height() && !control.isCancelled; ++y) {
        for (int x = 0; x < tracing.size.width(); ++x) {
            const auto hit = outlook.camera.pick(*outlook.level, QPointF(x + 0.5, y + 0.5), tracing.size);
            tracing.hits.push_back(hit ? Hit{hit->facet, outlook.level->spotOf(*hit).at} : Hit());
        }
    }
    return tracing;
}

QImage TracedArena::Tracing::picture(const Ink& ink) const
{
    QImage image(size, QImage::Format_RGB32);
    const QRgb background = theme().stage.rgb();
    std::ranges::transform(hits, reinterpret_cast<QRgb*>(image.bits()), [&](const Hit& hit) {
        const Facet* facet = hit.facet < 0 ? nullptr : &ink.level().facets()[hit.facet];
        return facet == nullptr ? background : colourAt(*facet, ink.teamAt({facet->chart, hit.at}));
    });
    return image;
}

/// A new outlook gets a coarse picture at once, and a fine one if it lasts.
void TracedArena::refresh()
{
    const Ink& ink = m_playback.present().ink();
    const Outlook outlook{ink.sharedLevel(), m_camera, m_widget.size()};
    const bool isNew = !m_tracing || m_tracing->outlook != outlook;
    if (m_job.isBusy() ? !(isNew && m_isRefining) : !isNew && !m_tracing->isCoarse && ink.isCopyOf(*m_ink)) {
        return;
    }
    m_isRefining = !isNew && m_tracing->isCoarse;
    const auto kept = isNew || m_isRefining ? nullptr : m_tracing;
    m_job.start([this, outlook, ink, kept, isNew](const LatestJob::Control& control) {
        const auto tracing = kept ? kept : std::make_shared<const Tracing>(Tracing::of(outlook, isNew, control));
        return [this, tracing, ink, picture = tracing->picture(ink)] {
            m_tracing = tracing;
            m_ink = ink;
            m_picture = picture;
            m_widget.update();
            refresh();
        };
    });
}

void TracedArena::paint(QPainter& painter)
{
    refresh();
    painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
    painter.drawImage(m_widget.rect(), m_picture);
    paintGrips(painter);
    paintStrip(painter, m_widget.rect(), Qt::AlignTop, m_notice, theme().warning);
    const QString underfoot = m_scene.shown("underfoot").toString();
    paintStrip(painter, m_widget.rect(), Qt::AlignBottom,
               underfoot.isEmpty() ? m_scene.shown("hint").toString() : underfoot, theme().mutedText);
}

void TracedArena::paintGrips(QPainter& painter) const
{
    painter.setPen(theme().stage);
    for (const QVariant& entry : m_scene.shown("grips").toList()) {
        const QVariantMap grip = entry.toMap();
        const double half = grip["isRound"].toBool() ? 6.5 : 5;
        const double rounding = grip["isRound"].toBool() ? half : 1;
        painter.setBrush(grip["colour"].value<QColor>());
        painter.drawRoundedRect(QRectF(grip["at"].toPointF(), QSizeF(0, 0)).adjusted(-half, -half, half, half),
                                rounding, rounding);
    }
}

} // namespace playbench::splat
