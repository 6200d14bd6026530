#pragma once

#include "model/project/ProjectEdits.h"
#include "ui/document/Document.h"
#include "ui/forms/FormBinder.h"

#include <QDialog>

namespace runegrid::inline ui {

/// Sets a chapter's settings on a selection of levels. A setting that the designer does not touch keeps each
/// level's own value. Accepting opens the comparison of the regenerated levels.
class LevelPlanDialog : public QDialog {
    Q_OBJECT

public:
    /// `levels` must not be empty.
    LevelPlanDialog(Document& document, const std::vector<NumberedLevel>& levels, QWidget* parent);

    void accept() override;

private:
    void addOverrideFields(QBoxLayout& column);
    void addRhythmFields(QBoxLayout& column, const std::vector<NumberedLevel>& levels);
    void reviewProposal(Project proposed);

    Document& m_document;
    LevelIds m_ids;
    /// The overrides of the first level, with the edits so far.
    LevelOverrides m_overrides;
    LevelOverrides m_initialOverrides;
    FormBinder<LevelOverrides>* m_form;
    QCheckBox* m_hasTargets = nullptr;
    QSpinBox* m_firstTarget = nullptr;
    QSpinBox* m_lastTarget = nullptr;
    QSpinBox* m_breatherInterval = nullptr;
    QCheckBox* m_hasFinale = nullptr;
};

} // namespace runegrid::inline ui
