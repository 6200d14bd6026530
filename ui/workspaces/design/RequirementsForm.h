#pragma once

#include "model/project/Requirements.h"
#include "model/puzzle/Level.h"
#include "ui/forms/FormBinder.h"

namespace runegrid::inline ui {

/// Controls for all requirements except those on individual cells.
class RequirementsForm : public QWidget {
    Q_OBJECT

public:
    explicit RequirementsForm(QWidget* parent = nullptr);

    /// Does not emit edited(). `level` determines the listed techniques and the initial values of the counts.
    void setRequirements(const Requirements& requirements, const Level& level);

signals:
    /// `controlName` identifies the edited control, so that consecutive edits to it merge into one undo step.
    void edited(const runegrid::Requirements& requirements, const QString& controlName);

private:
    QFormLayout* addSection(const QString& title);
    void addPatternFields();
    void addCountField(QualityCount count, const QString& name);
    void addTechniqueField(QFormLayout* section, Technique technique);

    Requirements m_requirements;
    Quality m_levelQuality;
    int m_levelEffort = 0;
    /// The patterns that hold on the level's table.
    TechniqueSet m_validPatterns;
    Rules m_levelRules = Rules::Group;
    FormBinder<Requirements>* m_form;
};

} // namespace runegrid::inline ui
