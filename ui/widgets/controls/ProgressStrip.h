#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace runegrid::inline ui {

class Job;

/// Shows a job's progress with a button that ends it, and hides while the job is idle.
/// The bar is indeterminate until the job reports a total.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    enum class StopMode : std::uint8_t {
        /// "Cancel": Job::cancel().
        Discard,
        /// "Stop": Job::requestStop().
        KeepBest,
    };

    explicit ProgressStrip(Job& job, StopMode stopMode = StopMode::Discard, QWidget* parent = nullptr);

    /// Sets the description of the operation, such as "Generating levels".
    void setText(const QString& text);

signals:
    /// The user pressed the button.
    void cancelled();

private:
    QLabel* m_text;
    QProgressBar* m_bar;
    QPushButton* m_button;
};

} // namespace runegrid::inline ui
