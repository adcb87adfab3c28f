#include "views/splat/study/tile_grid.h"

#include "views/common/key_pointer.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace playbench::splat {

TileGrid::TileGrid(const QString& name, int columns, int lines) : m_columns(columns), m_lines(lines)
{
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(name);
    new KeyPointer(this, [this](QPointF from, QPoint direction) {
        const int column = std::clamp((qFloor(from.x()) * m_columns / width()) + direction.x(), 0, m_columns - 1);
        const int line = std::clamp((qFloor(from.y()) * m_lines / height()) + direction.y(), 0, m_lines - 1);
        return rectOf((line * m_columns) + column).center();
    });
}

QRect TileGrid::rectOf(int tile) const
{
    const QSize cell((width() - 4) / m_columns, (height() - 4) / m_lines);
    return QRect(QPoint(tile % m_columns * cell.width(), tile / m_columns * cell.height()), cell).adjusted(4, 4, 0, 0);
}

void TileGrid::showTiles(std::vector<Tile> tiles)
{
    m_tiles = std::move(tiles);
    update();
}

void TileGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), theme().window);
    painter.setFont(scaledFont(0.9));
    const int captionHeight = painter.fontMetrics().height() + 4;
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        const Tile& tile = m_tiles[index];
        const QRect cell = rectOf(index);
        painter.setBrush(theme().stage);
        painter.setPen(tile.isCurrent ? QPen(theme().accent, 1.5) : QPen(Qt::NoPen));
        painter.drawRoundedRect(cell, 4, 4);
        const QRect room = cell.adjusted(2, 2, -2, -captionHeight);
        QImage fitted =
            tile.picture.scaled(room.size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(devicePixelRatio());
        QRect place({}, fitted.deviceIndependentSize().toSize());
        place.moveCenter(room.center());
        painter.drawImage(place.topLeft(), fitted);
        painter.setPen(tile.isCurrent ? theme().text : theme().mutedText);
        painter.drawText(QRect(cell.left(), room.bottom(), cell.width(), captionHeight), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(tile.caption, Qt::ElideLeft, cell.width() - 6));
    }
}

void TileGrid::mousePressEvent(QMouseEvent* event)
{
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        if (event->button() == Qt::LeftButton && rectOf(index).contains(event->pos())) {
            Q_EMIT clicked(index);
            return;
        }
    }
}

} // namespace playbench::splat
