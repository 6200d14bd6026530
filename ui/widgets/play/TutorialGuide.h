#pragma once

#include "model/puzzle/Tutorial.h"
#include "ui/graphics/render/BoardScene.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace runegrid::inline ui {

/// Highlights the cells of `step` and outlines its move.
void highlightTutorialStep(BoardScene& scene, const TutorialStep& step);

/// Shows a tutorial's steps during play. A step with a move is current until that cell is filled correctly,
/// and any other step until Next is pressed. The widget is hidden when no step is left.
class TutorialGuide : public QWidget {
    Q_OBJECT

public:
    explicit TutorialGuide(QWidget* parent = nullptr);

    const Tutorial& tutorial() const { return m_tutorial; }
    /// Starts at the first step. Call setSolvedCells() next.
    void restart(Tutorial tutorial);
    void setSolvedCells(const CellSet& solvedCells);
    /// Null if no step is left.
    const TutorialStep* currentStep() const;
    /// Finishes the current step, unless it has a move. Returns whether it did.
    bool advance();

signals:
    void stepChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Tutorial m_tutorial;
    CellSet m_solvedCells;
    /// The steps without a move before this index are finished.
    int m_acknowledgedCount = 0;
    /// -1 until the first refresh() after restart().
    int m_stepIndex = -1;
    QLabel* m_progress;
    QLabel* m_text;
    QPushButton* m_nextButton;
};

} // namespace runegrid::inline ui
