#pragma once

#include <QSplitter>

namespace playbench {

/// The sizes of a page's panels. What the user drags is kept for the lab's later pages.
class PageLayout : public QObject {
    Q_OBJECT

public:
    static constexpr int leftWidth = 220;
    static constexpr int rightWidth = 310;

    /// It becomes a child of `columns`. `sideShare` is the per cent of the right column that its tabs get at first.
    PageLayout(const char* kind, QSplitter& columns, QSplitter& middle, QSplitter& right, int sideShare);

    void reset();

private:
    void apply();
    void store() const;

    QString m_group;
    QSplitter& m_columns;
    QSplitter& m_middle;
    QSplitter& m_right;
    int m_sideShare;
};

} // namespace playbench
