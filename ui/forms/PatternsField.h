#pragma once

#include "model/puzzle/Technique.h"

#include <QWidget>

class QComboBox;

namespace runegrid::inline ui {

/// A drop-down list with a check box for each of patternTechniques. It stays open while boxes are toggled.
class PatternsField : public QWidget {
    Q_OBJECT

public:
    explicit PatternsField(QWidget* parent = nullptr);

    void setDescription(const QString& objectName, const QString& name, const QString& explanation);
    /// Emits no signal.
    void setValue(TechniqueSet patterns);

signals:
    void valueEdited(runegrid::TechniqueSet patterns);
    /// Follows each valueEdited(), so that each toggle is one undo step.
    void editingFinished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void togglePattern(int row);

    QComboBox* m_combo;
    TechniqueSet m_patterns;
};

} // namespace runegrid::inline ui
