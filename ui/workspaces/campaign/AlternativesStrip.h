#pragma once

#include "generator/campaign/Alternatives.h"
#include "ui/document/Job.h"

#include <QWidget>

class QCheckBox;

namespace runegrid::inline ui {

class BoardGallery;

/// Lists alternative boards generated from a level's recipe, for the user to select.
class AlternativesStrip : public QWidget {
    Q_OBJECT

public:
    explicit AlternativesStrip(QWidget* parent = nullptr);

    /// Keeps the existing alternatives if `entry` holds the level they were generated for, or one of them.
    void setLevel(const Immutable<Project>& project, const Immutable<ProjectLevel>& entry);

signals:
    void picked(const runegrid::Level& level);

private:
    void refreshAlternatives();
    void showAlternatives();

    Job m_job;
    QCheckBox* m_keepTable;
    BoardGallery* m_gallery;
    Immutable<Project> m_project;
    Immutable<ProjectLevel> m_entry;
    std::vector<Level> m_alternatives;
    int m_page = 0;
};

} // namespace runegrid::inline ui
