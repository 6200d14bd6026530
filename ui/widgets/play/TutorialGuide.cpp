#include "ui/widgets/play/TutorialGuide.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Surface.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <utility>

namespace runegrid::inline ui {

void highlightTutorialStep(BoardScene& scene, const TutorialStep& step)
{
    scene.tintCells(step.cells, Tint::fromTone(Tone::Warn));
    if (step.move)
        scene.outlineCells({*step.move}, Tone::Accent);
}

TutorialGuide::TutorialGuide(QWidget* parent)
    : QWidget(parent),
      m_progress(makeLabel({}, TextRole::Section)),
      m_text(makeParagraph({}, TextRole::Body)),
      m_nextButton(makePrimaryButton(tr("Next")))
{
    setObjectName("tutorialGuide");
    m_text->setObjectName("tutorialText");
    setUpButton(m_nextButton, "tutorialNext", tr("Go on to the next step (Enter)"), [this] { advance(); });
    m_nextButton->setFocusPolicy(Qt::TabFocus);
    installColumn(this, {m_progress, m_text, {m_nextButton, 0, Qt::AlignRight}}, spacing::gap / 2,
                  spacing::margin);
    hide();
}

void TutorialGuide::restart(Tutorial tutorial)
{
    m_tutorial = std::move(tutorial);
    m_acknowledgedCount = 0;
    m_stepIndex = -1;
}

void TutorialGuide::setSolvedCells(const CellSet& solvedCells)
{
    m_solvedCells = solvedCells;
    refresh();
}

const TutorialStep* TutorialGuide::currentStep() const
{
    return m_stepIndex >= 0 && m_stepIndex < std::ssize(m_tutorial) ? &m_tutorial[m_stepIndex] : nullptr;
}

bool TutorialGuide::advance()
{
    if (!currentStep() || currentStep()->move)
        return false;
    m_acknowledgedCount = m_stepIndex + 1;
    refresh();
    return true;
}

void TutorialGuide::refresh()
{
    const auto isFinished = [this](int index) {
        const std::optional<Cell>& move = m_tutorial[index].move;
        return move ? m_solvedCells.contains(*move) : index < m_acknowledgedCount;
    };
    int index = 0;
    while (index < std::ssize(m_tutorial) && isFinished(index))
        ++index;
    if (std::exchange(m_stepIndex, index) == index)
        return;
    const TutorialStep* step = currentStep();
    setVisible(step != nullptr);
    if (step) {
        m_progress->setText(tr("Step %1 of %2").arg(index + 1).arg(m_tutorial.size()));
        m_text->setText(QString::fromStdString(step->text));
        m_nextButton->setVisible(!step->move);
    }
    emit stepChanged();
}

void TutorialGuide::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintSurface(painter, rect(), spacing::gap, getTheme().accentTint);
}

} // namespace runegrid::inline ui
