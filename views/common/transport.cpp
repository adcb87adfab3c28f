#include "views/common/transport.h"

#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace playbench {
namespace {

void addPlayCommands(Playhead& playhead, LabView& view, Commands& commands)
{
    const auto stepper = [&](int direction) {
        return [&playhead, &view, direction] {
            playhead.pause();
            view.step(direction);
        };
    };
    commands.add({"play.start", Transport::tr("Go to Start"), "skip-start-fill", Qt::Key_Home},
                 [&playhead] { playhead.seek(playhead.start()); });
    commands.add({"play.back", Transport::tr("Step Back"), "chevron-left", Qt::Key_Comma}, stepper(-1));
    QAction* toggle = commands.add({"play.toggle", Transport::tr("Play or Pause"), "play-fill", Qt::Key_Space},
                                   [&playhead] { playhead.isPlaying() ? playhead.pause() : playhead.play(); });
    commands.add({"play.forward", Transport::tr("Step Forwards"), "chevron-right", Qt::Key_Period}, stepper(1));
    commands.add({"play.end", Transport::tr("Go to End"), "skip-end-fill", Qt::Key_End},
                 [&playhead] { playhead.seek(playhead.end()); });
    QObject::connect(&playhead, &Playhead::playingChanged, toggle,
                     [toggle](bool isPlaying) { toggle->setIcon(themedIcon(isPlaying ? "pause-fill" : "play-fill")); });
}

QLabel* createClock(Playhead& playhead)
{
    QLabel* clock = plainLabel();
    clock->setObjectName("clock");
    clock->setFont(monospaceFont());
    // Its width then comes from the layout, so a new text every frame lays nothing out again.
    clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    clock->setMinimumWidth(clock->fontMetrics().horizontalAdvance("00:00.00 / 00:00.00"));
    const auto show = [clock, &playhead] {
        clock->setText(clockText(playhead.time()) + " / " + clockText(playhead.end()));
    };
    show();
    QObject::connect(&playhead, &Playhead::moved, clock, show);
    QObject::connect(&playhead, &Playhead::rangeChanged, clock, show);
    return clock;
}

QComboBox* createRateBox(Playhead& playhead)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setToolTip(Transport::tr("Playing speed"));
    box->setAccessibleName(box->toolTip());
    for (const double rate : {0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0}) {
        box->addItem(Transport::tr("%L1×").arg(rate), rate);
    }
    box->setCurrentIndex(box->findData(playhead.rate()));
    QObject::connect(box, &QComboBox::currentIndexChanged, &playhead,
                     [box, &playhead] { playhead.setRate(box->currentData().toDouble()); });
    return box;
}

} // namespace

Transport::Transport(Playhead& playhead, LabView& view, Commands& commands, const QList<QAction*>& labActions)
{
    addPlayCommands(playhead, view, commands);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(2);
    for (QAction* action : commands.startingWith("play.")) {
        layout->addWidget(commandButton(action));
    }
    layout->addSpacing(10);
    layout->addWidget(createClock(playhead), 1);
    for (QAction* action : labActions) {
        layout->addWidget(commandButton(action));
    }
    layout->addSpacing(6);
    layout->addWidget(createRateBox(playhead));
}

} // namespace playbench
