#include "tests/support/test.h"
#include "tests/views/looks/painted_text.h"
#include "tests/views/looks/tour.h"
#include "views/common/canvas.h"
#include "views/common/language.h"
#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>
#include <QXmlStreamReader>

namespace playbench::test {
namespace {

/// Texts that a Korean window must not show.
QSet<QString> translatedEnglish()
{
    QSet<QString> english;
    for (const QFileInfo& catalogue : QDir(PLAYBENCH_TRANSLATIONS).entryInfoList({"*.ts"})) {
        QFile file(catalogue.filePath());
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        for (QString source; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText().remove('&');
            } else if (xml.isStartElement() && xml.name() == u"translation" &&
                       xml.readElementText(QXmlStreamReader::IncludeChildElements) != source) {
                english.insert(source);
            }
        }
    }
    return english;
}

/// What the widget is meant to show in full.
QStringList captionsOf(const QWidget& widget)
{
    QStringList captions;
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->textFormat() == Qt::PlainText) {
        captions << label->text();
    } else if (const auto* tool = qobject_cast<const QToolButton*>(&widget)) {
        captions << (tool->toolButtonStyle() == Qt::ToolButtonIconOnly ? QString() : tool->text());
    } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        captions << button->text();
    } else if (const auto* box = qobject_cast<const QComboBox*>(&widget); box && !box->isEditable()) {
        captions << box->currentText();
    } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget); tabs && tabs->objectName() != "documents") {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            captions << tabs->tabText(tab);
        }
    }
    return captions;
}

/// Where text can be seen.
QRectF roomForText(const QWidget& widget)
{
    constexpr int arrowWidth = 18;
    // A line's box has a little more height than its letters.
    return QRectF(widget.rect()).adjusted(-1, -2, qobject_cast<const QComboBox*>(&widget) ? -arrowWidth : 1, 2);
}

/// Letters cover less than half of their box, so the pixel of middling brightness is the background's.
QColor backgroundIn(const QImage& picture, const QRect& box)
{
    std::vector<QRgb> pixels;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            pixels.push_back(picture.pixel(QPoint(x, y) * picture.devicePixelRatio()));
        }
    }
    const auto middle = pixels.begin() + (std::ssize(pixels) / 2);
    std::ranges::nth_element(pixels, middle, {}, [](QRgb pixel) { return qGray(pixel); });
    return *middle;
}

/// Gathers the faults of all that it is shown.
class Inspection {
public:
    explicit Inspection(bool isKorean) : m_english(isKorean ? translatedEnglish() : QSet<QString>()) {}

    void inspect(const QString& name, QWidget& shown, const QImage& picture)
    {
        m_place = name;
        // Qt's own dialog is not ours to lay out, and desktops have their own.
        if (qobject_cast<QFileDialog*>(&shown) != nullptr) {
            return;
        }
        checkNames(*QAccessible::queryAccessibleInterface(&shown));
        for (QWidget* widget : shown.findChildren<QWidget*>() + QList{&shown}) {
            if (widget->isVisible() && widget->window() == shown.window()) {
                const QList<PaintedText> runs = textPaintedBy(*widget);
                checkClipping(*widget, runs);
                checkLanguage(*widget, runs);
                checkContrast(*widget, runs, picture, widget->mapTo(&shown, QPoint()));
            }
        }
    }

    QStringList faults;
    int controls = 0;
    int runsMeasured = 0;

private:
    void report(const QWidget& widget, const QString& what)
    {
        const QString fault =
            QStringLiteral("%1 \"%2\" %3").arg(widget.metaObject()->className(), widget.objectName(), what);
        if (std::ranges::none_of(faults, [&](const QString& known) { return known.endsWith(fault); })) {
            faults << m_place + ": " + fault;
        }
    }

    void checkNames(QAccessibleInterface& part)
    {
        const auto* widget = qobject_cast<QWidget*>(part.object());
        if (widget == nullptr || part.state().invisible) {
            return;
        }
        const bool takesFocus = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
        if (takesFocus || qobject_cast<const QAbstractButton*>(widget) != nullptr) {
            ++controls;
            // On Linux a combo box gives its value as its name.
            const bool isNamed =
                qobject_cast<const QComboBox*>(widget) != nullptr
                    ? !widget->accessibleName().isEmpty() || !part.relations(QAccessible::Label).isEmpty()
                    : !part.text(QAccessible::Name).isEmpty();
            if (!isNamed) {
                report(*widget, "has no accessible name");
            }
        }
        for (int child = 0; !qobject_cast<const QAbstractItemView*>(widget) && child < part.childCount(); ++child) {
            if (QAccessibleInterface* inner = part.child(child)) {
                checkNames(*inner);
            }
        }
    }

    void checkClipping(const QWidget& widget, const QList<PaintedText>& runs)
    {
        const bool scrolls = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget()) != nullptr ||
                             qobject_cast<const QLineEdit*>(&widget) != nullptr;
        static const QRegularExpression unseen("[\\s&\\x{a0}\\x{2028}]");
        QString painted;
        for (const PaintedText& run : runs) {
            painted += QString(run.text).remove(unseen);
            if (!scrolls && !roomForText(widget).contains(run.box)) {
                report(widget, "cuts off " + run.text);
            }
        }
        for (QString& caption : captionsOf(widget)) {
            if (!painted.contains(caption.remove(unseen))) {
                report(widget, "shows only " + painted + " of " + caption);
            }
        }
        if (const QRect seen = widget.visibleRegion().boundingRect();
            !captionsOf(widget).isEmpty() && !seen.isEmpty() && seen.width() < widget.width()) {
            report(widget, "reaches out of its panel");
        }
    }

    void checkLanguage(const QWidget& widget, const QList<PaintedText>& runs)
    {
        const bool isVerbatim = qobject_cast<const QLineEdit*>(&widget) != nullptr ||
                                qobject_cast<const QTextEdit*>(widget.parentWidget()) != nullptr;
        for (const PaintedText& run : runs) {
            if (!isVerbatim && m_english.contains(run.text.trimmed())) {
                report(widget, "shows English: " + run.text);
            }
        }
    }

    void checkContrast(const QWidget& widget, const QList<PaintedText>& runs, const QImage& picture, QPoint offset)
    {
        const QRect pictured({}, picture.deviceIndependentSize().toSize() - QSize(1, 1));
        for (const PaintedText& run : runs) {
            const QRect box = run.box.toRect();
            const bool isDisabled = !widget.isEnabled() || run.colour == theme().disabledText;
            if (isDisabled || box.width() < 6 || !widget.rect().contains(box) ||
                !pictured.contains(box.translated(offset)) ||
                (widget.window()->size() == pictured.size() + QSize(1, 1) &&
                 !(QRegion(box) - widget.visibleRegion()).isEmpty())) {
                continue;
            }
            ++runsMeasured;
            const QColor paper = backgroundIn(picture, box.translated(offset));
            const QColor ink = mixed(paper, run.colour, run.colour.alphaF());
            if (contrastRatio(ink, paper) < 4.5) {
                report(widget, QStringLiteral("has %1 in %2 on %3").arg(run.text, ink.name(), paper.name()));
            }
        }
    }

    QSet<QString> m_english;
    QString m_place;
};

} // namespace

/// With PLAYBENCH_PICTURES set to a folder, it tours in every combination and saves what it sees there.
class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        applyTheme(ThemeName::Dark);
        applyLanguage(QLocale::English);
    }

    void everyPanelIsLegibleAndNamed_data()
    {
        QTest::addColumn<bool>("isLight");
        QTest::addColumn<bool>("isKorean");
        QTest::addColumn<QSize>("size");
        for (unsigned bits = 0; bits < 8; ++bits) {
            const bool isLight = (bits & 1U) != 0;
            const bool isKorean = (bits & 2U) != 0;
            const QSize size = bits < 4 ? QSize(1280, 720) : QSize(1920, 1080);
            if (bits == 0 || bits == 3 || qEnvironmentVariableIsSet("PLAYBENCH_PICTURES")) {
                QTest::addRow("%s-%s-%d", isLight ? "light" : "dark", isKorean ? "ko" : "en", size.width())
                    << isLight << isKorean << size;
            }
        }
    }

    void everyPanelIsLegibleAndNamed()
    {
        QFETCH(const bool, isLight);
        QFETCH(const bool, isKorean);
        QFETCH(const QSize, size);
        applyTheme(isLight ? ThemeName::Light : ThemeName::Dark);
        applyLanguage(isKorean ? QLocale::Korean : QLocale::English);
        const QString pictures = qEnvironmentVariable("PLAYBENCH_PICTURES");
        const QDir folder(pictures + '/' + QTest::currentDataTag());
        QVERIFY(pictures.isEmpty() || folder.mkpath("."));

        Workbench bench;
        bench.window().resize(size);
        Inspection inspection(isKorean);
        tourEveryPanel(bench, [&](const QString& name, QWidget& shown) {
            const QImage picture = shown.grab().toImage();
            QVERIFY(pictures.isEmpty() || picture.save(folder.filePath(name + ".png"), nullptr, 80));
            inspection.inspect(name, shown, picture);
            if (bench.window().size() != size) {
                inspection.faults << name + ": the window had to grow";
            }
        });
        for (const QString& fault : std::as_const(inspection.faults)) {
            qWarning().noquote() << fault;
        }
        qInfo("Checked %d controls and the contrast of %d texts", inspection.controls, inspection.runsMeasured);
        QVERIFY(inspection.controls > 1000 && inspection.runsMeasured > 1000);
        QCOMPARE(inspection.faults.size(), 0);
    }

    void captionsStayOnThePlanAtItsEdges()
    {
        Workbench bench;
        bench.open("example:cqb/warehouse");
        bench.document().playhead().seek(14);
        auto& stage = bench.find<Canvas>();
        const QPointF centre = stage.centre();
        int captions = 0;
        for (int shift = -400; shift <= 400; shift += 20) {
            stage.lookAt(centre + QPointF(shift, shift / 2.0));
            for (const PaintedText& run : textPaintedBy(stage)) {
                // A member's number is part of the picture, and leaves the stage with it.
                QVERIFY2(run.text.size() == 1 || roomForText(stage).contains(run.box), qPrintable(run.text));
                ++captions;
            }
        }
        QVERIFY(captions > 300);
    }

    void theInspectionFindsEachKindOfFault()
    {
        QWidget window;
        window.resize(200, 100);
        (new QLabel("Findings", &window))->setGeometry(0, 0, 20, 20);
        (new QLineEdit(&window))->setGeometry(0, 30, 80, 20);
        auto* faint = new QLabel("faint", &window);
        faint->setGeometry(0, 60, 80, 20);
        faint->setStyleSheet("color: " + theme().border.name());
        window.show();
        Inspection inspection(true);
        inspection.inspect({}, window, window.grab().toImage());
        for (const char* fault : {"cuts off Findings", "shows English", "has no accessible name", "has faint in"}) {
            QVERIFY2(inspection.faults.join('\n').contains(fault), fault);
        }
    }
};

PLAYBENCH_TEST(PanelsTest)

} // namespace playbench::test

#include "panels_test.moc"
