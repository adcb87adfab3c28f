#pragma once

#include "core/formats/track/seed_search.h"
#include "views/common/latest_job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;

namespace playbench {
class NumberField;
}

namespace playbench::track {

/// Sweeps seeds, filters and sorts them by their metrics, and shows the best as pictures. Any change searches anew.
class SeedSearchDialog : public QDialog {
    Q_OBJECT

public:
    SeedSearchDialog(Document document, QWidget* parent);

    /// Once the dialog is accepted.
    [[nodiscard]] std::uint32_t chosenSeed() const;
    [[nodiscard]] bool isSearching() const { return m_job.isBusy(); }

private:
    struct FilterControls {
        QComboBox* metric = nullptr;
        NumberField* lowest = nullptr;
        NumberField* highest = nullptr;
    };

    [[nodiscard]] QLayout* createForm();
    [[nodiscard]] QComboBox* createMetricBox(const QString& name, const QString& label, bool offersNone) const;
    [[nodiscard]] NumberField* createField(const QString& name, const QString& label, double highest, double number);
    [[nodiscard]] SeedQuery query() const;
    void search();
    void showFound(const SeedQuery& asked, const FoundSeeds& found, const QList<QImage>& pictures);

    Document m_document;
    NumberField* m_firstSeed = nullptr;
    NumberField* m_lastSeed = nullptr;
    std::array<FilterControls, 2> m_filters;
    QComboBox* m_sortBy = nullptr;
    QComboBox* m_order = nullptr;
    QListWidget* m_results;
    QLabel* m_status;
    LatestJob m_job{this};
};

} // namespace playbench::track
