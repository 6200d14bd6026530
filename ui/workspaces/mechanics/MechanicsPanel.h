#pragma once

#include "ui/widgets/controls/Card.h"
#include "ui/workspaces/mechanics/Form.h"

#include <QElapsedTimer>
#include <QTimer>

namespace runegrid::inline ui {
class Badge;
class Banner;
class ProgressStrip;
} // namespace runegrid::inline ui

namespace runegrid::mechanics::inline ui {

/// The mechanics as cards, under the buttons that generate them and the verdict on them.
class MechanicsPanel : public Card {
    Q_OBJECT

public:
    explicit MechanicsPanel(MechanicsController& controller);

    /// Generate, Adapt, Stop and Cancel, for the menu.
    QList<QAction*> commands() const { return {m_generate, m_adapt, m_stop, m_cancel}; }

signals:
    /// Generation is about to read the domain.
    void aboutToGenerate();

private:
    void buildActions();
    void buildHeader();
    void startGeneration(Task task);
    void refresh();
    void showVerdict();
    void showNote();
    void showElapsedTime();

    MechanicsController& m_controller;
    QAction* m_generate;
    QAction* m_adapt;
    QAction* m_stop;
    QAction* m_cancel;
    QSpinBox* m_answerCount;
    QWidget* m_idleRow;
    ProgressStrip* m_progress;
    Badge* m_status;
    QLabel* m_cost;
    Banner* m_note;
    QWidget* m_stepper;
    QLabel* m_answerLabel;
    /// The error message of the last failed run; cleared when the document changes.
    QString m_errorMessage;
    QElapsedTimer m_elapsed;
    QTimer m_updateTimer;
};

} // namespace runegrid::mechanics::inline ui
