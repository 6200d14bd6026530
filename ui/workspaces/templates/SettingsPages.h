#pragma once

#include "generator/statistics/SeedSweep.h"

#include <QWidget>

class QLabel;

// The template editor's pages other than StepsPage. Each observes the LibrarySelection and edits through it.
namespace runegrid::inline ui {

class LibrarySelection;

/// The prune weights and the clue symmetry.
class PruningPage : public QWidget {
    Q_OBJECT

public:
    explicit PruningPage(LibrarySelection& selection, QWidget* parent = nullptr);
};

/// The quality thresholds of the trial recipe's phase.
class ThresholdsPage : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdsPage(LibrarySelection& selection, QWidget* parent = nullptr);

    /// Shows the range observed in `sweep` beside each threshold.
    void setSweep(const SeedSweep& sweep);

private:
    const LibrarySelection& m_selection;
    EnumArray<QualityCount, QLabel*> m_observedLabels;
};

/// The baseline and minimum clue share of the trial recipe's group.
class SharesPage : public QWidget {
    Q_OBJECT

public:
    explicit SharesPage(LibrarySelection& selection, QWidget* parent = nullptr);
};

} // namespace runegrid::inline ui
