#include "views/common/icons.h"

#include "views/common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace playbench {
namespace {

class TintedSvgEngine final : public QIconEngine {
public:
    TintedSvgEngine(QString name, QColor colour) : m_name(std::move(name)), m_colour(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedSvgEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        if (size.isEmpty()) {
            return {};
        }
        const QColor enabled = m_colour.isValid() ? m_colour : theme().text;
        const QString colour = (mode == QIcon::Disabled ? theme().disabledText : enabled).name();
        const QString key = QStringLiteral("%1%2 %3x%4").arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = render(size, colour);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    [[nodiscard]] QPixmap render(const QSize& size, const QString& colour) const
    {
        QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name));
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon %s", qPrintable(m_name));
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer renderer(file.readAll().replace("currentColor", colour.toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        return picture;
    }

    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, QColor colour)
{
    return QIcon(new TintedSvgEngine(name, colour));
}

} // namespace playbench
