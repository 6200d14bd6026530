#pragma once

#include <QSpinBox>

namespace runegrid::inline ui {

/// Edits a number of seconds, shown as "2 min 40 s". Also accepts "2:40", "160 s" and, without a unit,
/// minutes: "2.5".
class DurationSpinBox : public QSpinBox {
    Q_OBJECT

public:
    explicit DurationSpinBox(QWidget* parent = nullptr);

protected:
    QString textFromValue(int seconds) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
};

} // namespace runegrid::inline ui
