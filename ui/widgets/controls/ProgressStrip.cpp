#include "ui/widgets/controls/ProgressStrip.h"

#include "ui/document/Job.h"
#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace runegrid::inline ui {

ProgressStrip::ProgressStrip(Job& job, StopMode stopMode, QWidget* parent)
    : QWidget(parent),
      m_text(makeLabel({}, TextRole::Muted)),
      m_bar(new QProgressBar),
      m_button(new QPushButton(stopMode == StopMode::Discard ? tr("Cancel") : tr("Stop")))
{
    m_bar->setTextVisible(false);
    m_bar->setRange(0, 0);
    m_bar->setAccessibleName(tr("Progress"));
    m_button->setAutoDefault(false);
    m_button->setToolTip(stopMode == StopMode::Discard ? tr("Stop, and change nothing")
                                                       : tr("Stop, and keep the best result so far"));
    installRow(this, {m_text, {m_bar, 1}, m_button});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setHidden(!job.isRunning());

    connect(&job, &Job::runningChanged, this, [this](bool running) {
        m_bar->setRange(0, 0);
        setVisible(running);
    });
    connect(&job, &Job::progressed, this, [this](int done, int total) {
        m_bar->setRange(0, total);
        m_bar->setValue(done);
    });
    connect(m_button, &QPushButton::clicked, &job,
            stopMode == StopMode::Discard ? &Job::cancel : &Job::requestStop);
    connect(m_button, &QPushButton::clicked, this, &ProgressStrip::cancelled);
}

void ProgressStrip::setText(const QString& text)
{
    m_text->setText(text);
}

} // namespace runegrid::inline ui
