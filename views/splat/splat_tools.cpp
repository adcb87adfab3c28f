#include "views/splat/splat_tools.h"

#include "core/splat/study/presets.h"
#include "views/common/choice_box.h"
#include "views/common/field_editor.h"
#include "views/common/number_field.h"
#include "views/common/panel_parts.h"
#include "views/common/section.h"
#include "views/common/text.h"
#include "views/splat/radius_field.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace playbench::splat {
namespace {

Section* createBombInHand(OpenDocument& document, Thrower& thrower, const Commands& commands)
{
    NumberField* radius = nextRadiusField("throw:radius", thrower, document);
    constexpr double highestSeed = std::numeric_limits<std::uint32_t>::max();
    NumberField* seed = numberField("throw:seed", SplatTools::tr("Seed"), {0, highestSeed, 1}, 0,
                                    [&thrower](double number) { thrower.setSeed(static_cast<std::uint32_t>(number)); });
    seed->setToolTip(plainToolTip(SplatTools::tr("Decides the next stain. It goes up by one with each throw.")));

    auto* section = new Section(SplatTools::tr("Next bomb"));
    section->addRow(SplatTools::tr("Team"), buttonsFor(commands.startingWith("splat.team"), Qt::ToolButtonIconOnly));
    section->addRow(radius->accessibleName(), radius);
    section->addRow(SplatTools::tr("Seed"), seed);
    const auto show = [&thrower, seed] { seed->showNumber(*thrower.next().seed); };
    show();
    QObject::connect(&thrower, &Thrower::changed, section, show);
    return section;
}

/// A check box that carries its own label, so that two fit on a line.
QCheckBox* createSwitch(OpenDocument& document, const std::string& path)
{
    const Row& row = *findField(document.value(), path)->row;
    auto* box = new QCheckBox(coreText(row.label));
    box->setObjectName(toQString(path));
    box->setToolTip(plainToolTip(coreText(row.help)));
    box->setFocusPolicy(Qt::TabFocus);
    const auto show = [&document, box, path] { box->setChecked(findField(document.value(), path)->number() != 0); };
    show();
    QObject::connect(&document, &OpenDocument::valueChanged, box, show);
    QObject::connect(box, &QCheckBox::clicked, &document,
                     [&document, path](bool isOn) { document.set(path, isOn ? "true" : "false"); });
    return box;
}

QComboBox* createPresets(OpenDocument& document, Thrower& thrower)
{
    auto* presets = new ChoiceBox;
    presets->setObjectName("preset");
    presets->setAccessibleName(SplatTools::tr("Preset"));
    presets->setPlaceholderText(SplatTools::tr("Own shape"));
    presets->setToolTip(plainToolTip(SplatTools::tr("Sets the whole burst shape, and a radius that suits it.")));
    presets->setFocusPolicy(Qt::TabFocus);
    for (const Preset& preset : allPresets()) {
        presets->addItem(coreText(preset.label));
    }
    const auto show = [&document, presets] {
        const auto found = std::ranges::find(allPresets(), document.value().as<Document>().burst, &Preset::shape);
        presets->setCurrentIndex(found == allPresets().end() ? -1 : static_cast<int>(found - allPresets().begin()));
    };
    show();
    QObject::connect(&document, &OpenDocument::valueChanged, presets, show);
    QObject::connect(presets, &QComboBox::activated, &document, [&document, &thrower](int index) {
        const Preset& preset = allPresets()[index];
        const bool changesRadius = thrower.next().radius != preset.radius;
        document.change<Document>(SplatTools::tr("Use a Preset"), [&preset](Document& changed) {
            changed.burst = preset.shape;
            changed.nextRadius = preset.radius;
        });
        if (changesRadius) {
            const QString note = document.value().as<Document>().equalArea
                                     ? SplatTools::tr("The preset also set the next bomb's radius to %L1 m. Equal area "
                                                      "is on, so it paints as much as that circle.")
                                     : SplatTools::tr("The preset also set the next bomb's radius to %L1 m.");
            Q_EMIT document.noted(note.arg(preset.radius));
        }
    });
    return presets;
}

Section* createUnderfoot(ArenaStage& arena)
{
    constexpr double widest = 10;
    NumberField* radius = numberField("foot:radius", SplatTools::tr("Radius"), {0, widest, 0.05, coreText("m")},
                                      arena.footRadius(), [&arena](double number) { arena.setFootRadius(number); });
    radius->setToolTip(
        plainToolTip(SplatTools::tr("The arena names the team within this of the pointer. 0 reads one texel.")));
    auto* section = new Section(SplatTools::tr("Underfoot"), true);
    section->addRow(SplatTools::tr("Radius"), radius);
    return section;
}

Section* createBurstSwitches(OpenDocument& document, Thrower& thrower)
{
    auto* switches = new QWidget;
    auto* grid = new QGridLayout(switches);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setSpacing(4);
    grid->addWidget(createSwitch(document, "randomness"), 0, 0);
    for (const Row& row : typeOf<Features>().rows) {
        grid->addWidget(createSwitch(document, joinPath("features", row.key)), grid->count() / 2, grid->count() % 2);
    }
    // A plain circle has no features but its rim.
    const auto enableFeatures = [&document, switches] {
        for (QCheckBox* box : switches->findChildren<QCheckBox*>(QRegularExpression("^features\\.(?!rim)"))) {
            box->setEnabled(document.value().as<Document>().randomness);
        }
    };
    enableFeatures();
    QObject::connect(&document, &OpenDocument::valueChanged, switches, enableFeatures);

    auto* section = new Section(SplatTools::tr("Every burst"));
    section->addWidget(createPresets(document, thrower));
    section->addWidget(switches);
    section->addWidget(createFieldEditor(document, "placement"));
    return section;
}

} // namespace

SplatTools::SplatTools(OpenDocument& document, Thrower& thrower, ArenaStage& arena, const Commands& commands)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(3);
    layout->addWidget(buttonsFor(commands.startingWith("splat.tool."), Qt::ToolButtonTextBesideIcon));
    layout->addWidget(createBombInHand(document, thrower, commands));
    layout->addWidget(createBurstSwitches(document, thrower));
    layout->addWidget(createUnderfoot(arena));
}

} // namespace playbench::splat
