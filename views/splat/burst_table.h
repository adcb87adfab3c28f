#pragma once

#include "views/splat/splat_playback.h"

#include <QTableView>

namespace playbench::splat {

/// The bombs in the order in which they burst, with seeds and hashes. Those after the playhead are dimmed.
class BurstTable : public QTableView {
    Q_OBJECT

public:
    enum Column : std::uint8_t { BombColumn, SeedColumn, HashColumn, ColumnCount };

    explicit BurstTable(const SplatPlayback& playback);

private:
    class Model;

    void showSelection();
    void followPlayhead();

    const SplatPlayback& m_playback;
    std::size_t m_stepsShown = 0;
    bool m_isShowingSelection = false;
};

} // namespace playbench::splat
