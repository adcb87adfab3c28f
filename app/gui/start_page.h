#pragma once

#include "views/common/commands.h"
#include "views/common/latest_job.h"

#include <QScrollArea>

class QGridLayout;

namespace playbench {

class ExampleCard;
struct Lab;

/// The latest files, and a picture of every example, by lab.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    /// Shows the `file.new.KIND` commands.
    explicit StartPage(const Commands& commands);

    [[nodiscard]] bool isDrawingPictures() const { return m_pictures.isBusy(); }

Q_SIGNALS:
    /// `example:NAME`
    void exampleChosen(const QString& source);
    void fileChosen(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid = nullptr;
        std::vector<ExampleCard*> cards;
    };

    QLayout* createShelf(const Lab& lab);
    void showRecentFiles();
    void drawNextPicture();

    QWidget* m_recent = nullptr;
    std::vector<Shelf> m_shelves;
    QList<ExampleCard*> m_cardsWithoutPicture;
    LatestJob m_pictures;
};

} // namespace playbench
