#pragma once

#include <QAbstractButton>

namespace playbench {

/// A picture with a title and a line or two about it.
class ExampleCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{196, 104};

    ExampleCard(const QString& title, QString notes);

    void setPicture(const QImage& picture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_notes;
    QImage m_picture;
};

} // namespace playbench
