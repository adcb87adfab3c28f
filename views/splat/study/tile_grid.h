#pragma once

#include <QWidget>

namespace playbench::splat {

/// Captioned pictures that fill the widget.
class TileGrid : public QWidget {
    Q_OBJECT

public:
    struct Tile {
        QImage picture;
        QString caption;
        bool isCurrent = false;
    };

    TileGrid(const QString& name, int columns, int lines);

    [[nodiscard]] const std::vector<Tile>& tiles() const { return m_tiles; }
    [[nodiscard]] QRect rectOf(int tile) const;
    void showTiles(std::vector<Tile> tiles);

Q_SIGNALS:
    void clicked(int tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int m_columns;
    int m_lines;
    std::vector<Tile> m_tiles;
};

} // namespace playbench::splat
