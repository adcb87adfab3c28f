#include "views/track/track_tools.h"

#include "views/common/commands.h"
#include "views/common/section.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/star_art.h"

#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace playbench::track {
namespace {

QLabel* createKindPicture(Kind kind, double pixelRatio)
{
    constexpr int side = 24;
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, -side);
    paintCore(painter, {0.5, -0.5}, kind);
    painter.end();
    auto* label = new QLabel;
    label->setPixmap(picture);
    return label;
}

Section* createKey(double pixelRatio)
{
    auto* key = new Section(TrackTools::tr("Kinds"));
    const std::array meanings{TrackTools::tr("one tap"), TrackTools::tr("a falling tap"), TrackTools::tr("two taps"),
                              TrackTools::tr("a hold")};
    for (std::size_t i = 0; i < meanings.size(); ++i) {
        auto* line = new QWidget;
        auto* layout = new QHBoxLayout(line);
        layout->setContentsMargins({});
        layout->addWidget(createKindPicture(static_cast<Kind>(i), pixelRatio));
        layout->addWidget(plainLabel(coreText(choiceOf(static_cast<Kind>(i)).label)));
        layout->addWidget(mutedLabel(meanings[i]), 1);
        key->addWidget(line);
    }
    return key;
}

QStringList factsOf(const Track& track, std::size_t index)
{
    const Star& star = track.stars()[index];
    return {QString::number(index),
            coreText(choiceOf(star.kind).label),
            coreText(choiceOf(star.ring).label),
            TrackTools::tr("%1°").arg(star.sweep),
            QStringLiteral("%L1").arg(toBeats(star.press()), 0, 'g', 10),
            clockText(track.tempo().timeAt(star.press()), 3)};
}

Section* createStarFacts(TrackPlayback& playback)
{
    auto* section = new Section(TrackTools::tr("Star"));
    QList<QLabel*> values;
    for (const QString& name : {TrackTools::tr("Index"), TrackTools::tr("Kind"), TrackTools::tr("Ring"),
                                TrackTools::tr("Sweep"), TrackTools::tr("Press beat"), TrackTools::tr("Press time")}) {
        values.append(plainLabel());
        section->addRow(name, values.back());
    }
    values.front()->setObjectName("star:index");
    const auto show = [values, &playback] {
        const QStringList facts = factsOf(playback.track(), playback.starInFocus());
        for (int i = 0; i < values.size(); ++i) {
            values[i]->setText(facts[i]);
        }
    };
    show();
    QObject::connect(&playback, &TrackPlayback::changed, section, show);
    return section;
}

} // namespace

TrackTools::TrackTools(TrackPlayback& playback, const QList<QAction*>& actions)
{
    Section* facts = createStarFacts(playback);
    for (QAction* action : actions) {
        facts->addWidget(commandButton(action, Qt::ToolButtonTextBesideIcon));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(3);
    layout->addWidget(createKey(devicePixelRatio()));
    layout->addWidget(facts);
}

} // namespace playbench::track
