#pragma once

#include "views/cqb/playback.h"

#include <QMenu>

namespace playbench::cqb {

/// The orders that can be given at a tile: clear or stack at a door, and move on the floor. It deletes itself.
class OrderMenu : public QMenu {
    Q_OBJECT

public:
    OrderMenu(Playback& playback, Int2 tile, QWidget* parent);

private:
    void addOrder(const QString& name, const QString& text, Order order);
    void addForEachMember(const QString& text, Order order);
    void addRemoval(int door);
    void addFitting(Int2 tile);

    Playback& m_playback;
};

} // namespace playbench::cqb
