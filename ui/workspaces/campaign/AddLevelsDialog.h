#pragma once

#include "model/project/Project.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace runegrid::inline ui {

class SeedField;

/// Prompts for the range of level numbers to generate and, for a new campaign, the seed.
class AddLevelsDialog : public QDialog {
    Q_OBJECT

public:
    AddLevelsDialog(const Immutable<Project>& project, QWidget* parent);

    int firstNumber() const;
    int lastNumber() const;
    std::uint64_t seed() const;

private:
    void refresh();

    Immutable<Project> m_project;
    QSpinBox* m_first;
    QSpinBox* m_last;
    SeedField* m_seed;
    QLabel* m_summary;
    QPushButton* m_generate;
};

} // namespace runegrid::inline ui
