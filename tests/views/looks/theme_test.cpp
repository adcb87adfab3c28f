#include "tests/support/test.h"
#include "views/common/painting.h"
#include "views/splat/teams.h"

#include <QColorSpace>
#include <QMatrix4x4>

namespace playbench::test {
namespace {

/// Typical sight, then Machado, Oliveira and Fernandes's (2009) protanopia, deuteranopia and tritanopia, in linear RGB.
constexpr std::array<std::array<float, 9>, 4> kindsOfSight{{
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F},
    {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F},
    {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F},
}};

QVector3D cielabAsSeen(const QColor& colour, const std::array<float, 9>& sight)
{
    const QColor linear = QColorSpace(QColorSpace::SRgb)
                              .transformationToColorSpace(QColorSpace::SRgbLinear)
                              .map(colour.convertTo(QColor::ExtendedRgb));
    const QMatrix4x4 matrix{QMatrix3x3(sight.data())};
    const QVector3D mapped = matrix.map(QVector3D(linear.redF(), linear.greenF(), linear.blueF()));
    const auto response = [&](QVector3D weights) {
        float sum = 0;
        for (int i = 0; i < 3; ++i) {
            sum += weights[i] * std::clamp(mapped[i], 0.0F, 1.0F);
        }
        return sum > 0.008856F ? std::cbrt(sum) : (7.787F * sum) + (16.0F / 116);
    };
    const float x = response({0.4339F, 0.3762F, 0.1899F});
    const float y = response({0.2126F, 0.7152F, 0.0722F});
    const float z = response({0.0177F, 0.1095F, 0.8728F});
    return {(116 * y) - 16, 500 * (x - y), 200 * (y - z)};
}

/// CIE 1976, where about 2 is just noticeable.
float leastDifferenceAmong(const QList<QColor>& colours)
{
    float least = std::numeric_limits<float>::max();
    for (const auto& sight : kindsOfSight) {
        for (int i = 0; i < colours.size(); ++i) {
            for (int j = 0; j < i; ++j) {
                least = std::min(least, (cielabAsSeen(colours[i], sight) - cielabAsSeen(colours[j], sight)).length());
            }
        }
    }
    return least;
}

QList<QColor> markColours()
{
    return {theme().orange, theme().sky, theme().green, theme().yellow, theme().blue, theme().vermilion, theme().pink};
}

QList<QColor> inkColours()
{
    return {splat::teamColour(0), splat::teamColour(1), splat::teamColour(2), splat::teamColour(3)};
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("isLight");
        QTest::newRow("dark") << false;
        QTest::newRow("light") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(const bool, isLight);
        applyTheme(isLight ? ThemeName::Light : ThemeName::Dark);
    }

    void cleanup() { applyTheme(ThemeName::Dark); }

    void contrastIsThatOfWcag()
    {
        COMPARE_NEAR(contrastRatio(Qt::black, Qt::white), 21, 1e-6);
        COMPARE_NEAR(contrastRatio(Qt::white, QColor(0x76, 0x76, 0x76)), 4.54, 0.005);
        COMPARE_NEAR(contrastRatio(Qt::blue, Qt::white), 8.59, 0.005);
    }

    void everyTextColourIsLegibleOnEveryBackground()
    {
        const Theme& all = theme();
        QList<QColor> inks{all.text, all.mutedText, all.accent, all.success, all.warning, all.error};
        for (const QColor& colour : markColours() + inkColours()) {
            inks << legible(colour);
            QVERIFY(contrastRatio(inkOn(colour), colour) >= 4.5);
        }
        for (const QColor& paper : {all.stage, all.field, all.window, all.panel, all.raised, all.selection}) {
            for (const QColor& ink : inks) {
                QVERIFY2(contrastRatio(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
            }
        }
    }

    void marksStandOutFromTheStage()
    {
        for (const QColor& colour : markColours()) {
            QVERIFY2(contrastRatio(colour, theme().stage) >= 3, qPrintable(colour.name()));
        }
    }

    void colourBlindPeopleCanTellTheColoursApart()
    {
        qInfo("Least differences: marks %.1f, inks %.1f", leastDifferenceAmong(markColours()),
              leastDifferenceAmong(inkColours()));
        QVERIFY(leastDifferenceAmong({QColor(0xc0, 0x50, 0x30), QColor(0x60, 0x88, 0x30)}) < 10);
        QVERIFY(leastDifferenceAmong(markColours()) >= 15);
        QVERIFY(leastDifferenceAmong(inkColours()) >= 10);
    }
};

PLAYBENCH_TEST(ThemeTest)

} // namespace playbench::test

#include "theme_test.moc"
